import { pascalCase } from '../../support/spelling';
import type { Language, Runtime } from '../language';
import { EDITING_WITH_BRACES } from '../source/with-braces';
import { buildClasses } from './build';
import { outlineClassFile, outlineJar } from './class-files';
import { JAR_ENDING } from './jars';
import { launchJvm } from './launch';
import { outlineJava } from './outline';
import { buildJvmProgram, mainsIn } from './program';
import { isScalaCode, withScalaCompiled } from './scala';
import { JAVA_SCOPING } from './scoping';
import { javaSkeleton } from './skeleton';

const runtime: Runtime = {
  build: buildClasses,
  launch: launchJvm,
  literals: { makes: 'new ' },
  programs: { mainsIn, build: buildJvmProgram, readsInput: /\bSystem\.in\b|\bargs\[/ },
  // A file uses the classes of its package without naming their files.
  alwaysNeeds: (neighbour) => neighbour.runtime === runtime,
  projectFiles: ['pom.xml', 'build.gradle', 'build.gradle.kts', 'build.sbt'],
  reachesOut:
    /^(nio|net|Files?|File(Writer|OutputStream)|PrintWriter|Runtime|ProcessBuilder|exec|sql)$/,
  crashes: /^(Assertion|StackOverflow|OutOfMemory|NotImplemented)Error$|^NullPointerException$/,
  quotesCode: ({ types: [type = ''] }) => /^(NullPointer|ClassCast)Exception$/.test(type),
};

/** javac follows constants, assignments and patterns through a condition, but not through a call. */
function canWrap(value: string, before: string): boolean {
  const isEndlessLoop = value === 'true' && /(while\s*\(|;)\s*$/.test(before);
  return !isEndlessLoop && !/\binstanceof\b|[^=!<>]=[^=]/.test(value);
}

export const JAVA: Language = {
  name: 'java',
  title: 'Java',
  ending: /\.java$/i,
  runtime,
  grammar: {
    name: 'java',
    outline: outlineJava,
    scoping: JAVA_SCOPING,
    editing: {
      ...EDITING_WITH_BRACES,
      equalValues: (left, right) => `java.util.Objects.equals(${left}, ${right})`,
    },
    reporting: { call: 'kataref.Coverage.report', truth: '', canWrap },
    mutations: {
      falseCondition: '(false)',
      emptyStatement: '{}',
      emptyResults: ['0', 'false', 'null'],
    },
  },
  trivialProgram: { toolchain: 'Java', file: 'Proof.java', text: 'class Proof {}' },
  skeleton: javaSkeleton,
  programSkeleton(name) {
    const className = pascalCase(name).replace(/^(?!\p{L})/u, 'Program');
    const text = `public class ${className} {\n    public static void main(String[] args) {\n    }\n}\n`;
    return [[`${className}.java`, text]];
  },
};

export const SCALA: Language = {
  name: 'scala',
  title: 'Scala',
  ending: /\.scala$/i,
  runtime,
  precompiler: { isNeeded: isScalaCode, compile: withScalaCompiled },
  trivialProgram: { toolchain: 'Scala', file: 'Proof.scala', text: 'class Proof' },
};

export const CLASS_FILE: Language = {
  name: 'class',
  ending: /\.class$/i,
  runtime,
  binary: { outline: outlineClassFile },
};

export const JAR: Language = {
  name: 'jar',
  ending: JAR_ENDING,
  runtime,
  binary: { outline: outlineJar, isLibrary: true },
};
