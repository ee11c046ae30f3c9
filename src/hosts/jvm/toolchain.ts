import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import which from 'which';
import { cached } from '../../support/cache';
import { once } from '../../support/collections';
import { isFolder } from '../../support/files';
import { ownFiles, survey } from '../../support/folders';
import { writeReadable } from '../process/copy';
import { MachineError } from '../process/launch';
import { copyOfHost, prepareHost } from '../submission/runtime-folder';

/** A small heap keeps the JVM inside the sandbox's cap, and one compiler tier starts it sooner. */
export function jvmOptions(heapMegabytes: number): string[] {
  return [
    `-Xmx${heapMegabytes}m`,
    '-XX:+UseSerialGC',
    '-XX:TieredStopAtLevel=1',
    '-XX:-UsePerfData',
    '-XX:ActiveProcessorCount=1',
    '-Dfile.encoding=UTF-8',
  ];
}

function homeOf(program: string): string | undefined {
  const found = which.sync(program, { nothrow: true });
  return found === null ? undefined : path.resolve(realpathSync(found), '../..');
}

export const findJava = once(() => {
  const home = homeOf('javac');
  if (!home)
    throw new MachineError(
      'This is JVM code, and there is no javac here. Install a JDK, 11 or later.',
    );
  const host = compiledHost(home);
  // Debian keeps the JDK's settings in /etc, and links to them.
  const settings = isFolder('/etc')
    ? readdirSync('/etc').filter((name) => name.startsWith('java'))
    : [];
  return {
    home,
    host,
    java: path.join(home, 'bin/java'),
    readable: [home, host, ...settings.map((name) => `/etc/${name}`)],
  };
});

/** Our host's classes are kept between commands, since compiling them takes longer than most runs. */
function compiledHost(home: string): string {
  const host = copyOfHost('jvm');
  const javac = path.join(home, 'bin/javac');
  const classes = cached(
    ['jvm host', javac, statSync(javac, { throwIfNoEntry: false })?.ctimeMs],
    () => {
      // String concatenation through invokedynamic would add 30 ms to every start.
      const options = [
        ...jvmOptions(128).map((option) => `-J${option}`),
        '-XDstringConcat=inline',
        '-nowarn',
      ];
      const sources = ownFiles(host).map(({ location }) => location);
      prepareHost(
        host,
        javac,
        [...options, ...sources],
        'javac does not work here. Install a JDK, 11 or later.',
      );
      const compiled = ownFiles(host).filter(({ file }) => file.endsWith('.class'));
      return compiled.map(({ file, location }) => ({
        file,
        bytes: readFileSync(location, 'base64'),
      }));
    },
  );
  for (const { file, bytes } of classes)
    writeReadable(path.join(host, file), Buffer.from(bytes, 'base64'));
  return host;
}

export const findScala = once(() => {
  const home = homeOf('scalac');
  if (!home) return undefined;
  const jars = ['lib', 'maven2']
    .map((folder) => path.join(home, folder))
    .filter(isFolder)
    .flatMap((folder) => survey(folder).map(({ location }) => location));
  const libraries = jars.filter((jar) => /scala3?-library[^/]*\.jar$/.test(jar));
  return { home, scalac: path.join(home, 'bin/scalac'), libraries };
});
