import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import which from 'which';
import { MachineError } from '../../execution/process/launch';
import { writeReadable } from '../../execution/sandbox/copy';
import { cached } from '../../support/cache';
import { once } from '../../support/collections';
import { isFolder } from '../../support/files';
import { ownFiles, survey } from '../../support/folders';
import { askToolchain, prepareHost } from '../hosting/ask-toolchain';
import { copyOfHost } from '../hosting/host-copy';

/** A small heap keeps the JVM inside the sandbox's cap, and one compiler tier starts it sooner. */
export function jvmOptions(heapMegabytes: number): string[] {
  return [
    `-Xmx${heapMegabytes}m`,
    '-XX:+UseSerialGC',
    '-XX:TieredStopAtLevel=1',
    '-XX:-UsePerfData',
    '-XX:ActiveProcessorCount=1',
    '-Dfile.encoding=UTF-8',
    // Or else a formatted number would depend on the machine.
    '-Duser.language=en',
    '-Duser.country=US',
  ];
}

const NO_JDK = 'This is JVM code, and no javac works here. Install a JDK, 11 or later.';

/** The javac on the PATH is often a launcher, so its JVM is asked where it lives. */
function javaHome(): string {
  const inUtf8 = ['stderr', 'sun.stderr'].map((stream) => `-J-D${stream}.encoding=UTF-8`);
  const { stderr } = askToolchain(
    [['javac', '-J-XshowSettings:properties', ...inUtf8, '-J-version']],
    NO_JDK,
  );
  const home = /^\s*java\.home = (.+?)\r?$/m.exec(stderr)?.[1];
  if (home === undefined) throw new MachineError(NO_JDK);
  return home;
}

export const findJava = once(() => {
  const home = javaHome();
  const host = compiledHost(home);
  // Debian keeps the JDK's settings in /etc, and links to them.
  const settings = isFolder('/etc')
    ? readdirSync('/etc').filter((name) => name.startsWith('java'))
    : [];
  return {
    home,
    host,
    java: path.join(home, 'bin/java'),
    // conda keeps the JDK in lib/jvm, and the libraries that it needs in lib.
    readable: [
      home.replace(/(?<=[\\/]lib)[\\/]jvm$/, ''),
      host,
      ...settings.map((name) => `/etc/${name}`),
    ],
  };
});

/** Our host's classes are kept between commands, since compiling them takes longer than most runs. */
function compiledHost(home: string): string {
  const host = copyOfHost('jvm');
  const javac = path.join(home, 'bin/javac');
  const classes = cached(
    ['jvm host', home, statSync(path.join(home, 'release'), { throwIfNoEntry: false })?.ctimeMs],
    () => {
      // String concatenation through invokedynamic would add 30 ms to every start.
      const options = [
        ...jvmOptions(128).map((option) => `-J${option}`),
        '-XDstringConcat=inline',
        '-nowarn',
      ];
      const sources = ownFiles(host).map(({ location }) => location);
      prepareHost(host, [[javac, ...options, ...sources]], NO_JDK);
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

/** Homebrew and conda put a launcher on the PATH, and Scala itself below libexec or share. */
function scalaHomesNear(launcher: string): string[] {
  const top = path.resolve(realpathSync(launcher), '../..');
  const below = ['libexec', 'share'].map((name) => path.join(top, name)).filter(isFolder);
  const named = below.flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (/^scala/i.test(name) ? path.join(folder, name) : [])),
  );
  return [...below, ...named, top];
}

export const findScala = once(() => {
  const launcher = which.sync('scalac', { nothrow: true });
  const found = (launcher === null ? [] : scalaHomesNear(launcher)).flatMap((home) => {
    const scalac = which.sync('scalac', { path: path.join(home, 'bin'), nothrow: true });
    if (scalac === null) return [];
    const jars = ['lib', 'maven2']
      .map((folder) => path.join(home, folder))
      .filter(isFolder)
      .flatMap((folder) => survey(folder).map(({ location }) => location));
    const libraries = jars.filter((jar) => /scala3?-library[^/\\]*\.jar$/.test(jar));
    return { home, scalac, libraries };
  });
  return found.find(({ libraries }) => libraries.length > 0);
});
