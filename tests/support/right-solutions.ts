import iconv from 'iconv-lite';
import { changed, example } from './solutions';

const PYTHON = example('mancala/python/mancala.py');
const [ERRORS, BOARD] = PYTHON.split(/(?=class MancalaBoard)/);
const JAVA = example('mancala/java/MancalaBoard.java');
const TYPESCRIPT = example('mancala/typescript/mancala.ts');
const [TS_ERRORS, TS_BOARD] = TYPESCRIPT.split(/(?=const sum)/);
const SCRIPT = TYPESCRIPT.replaceAll('export ', '').replace(
  /: (number(\[\])?|void|boolean)|private /g,
  '',
);

export const pythonWith = (top: string, onMove = '') =>
  `${top}\n${changed(PYTHON, 'bins = self.bins\n', `bins = self.bins\n        ${onMove}\n`)}`;
export const javaWith = (onMove: string, members = '') =>
  JAVA.replace(/public void move\(int index\) \{/, (head) => `${members}\n${head} ${onMove}`);
export const scriptWith = (top: string, onMove = '') =>
  `${top}\n${changed(SCRIPT, 'move(index) {', `move(index) { ${onMove}`)}`;

const importing = (from: string) => `from ${from} import *\n${BOARD}`;
const errorsFrom = (specifier: string) =>
  `import { ${TS_ERRORS.match(/\w+Error(?= extends)/g)} } from '${specifier}';\n${TS_BOARD}`;
const trying = (statement: string) =>
  `try { ${statement} } catch (java.io.IOException e) { throw new IllegalStateException(e); }`;
const READS_DATA = 'assert open("data/stones.txt").read() == "3"';
const REDECLARES = changed(
  changed(TYPESCRIPT, 'class MancalaBoard {', 'class MancalaBoard extends Base {'),
  'constructor() {\n    this.reset();',
  'constructor() {\n    super();',
).replace(/ bins: number\[\] = \[\];/, ' bins!: number[];');
const BASE = 'class Base { bins = [3, 3, 3, 3, 3, 3, 0, 3, 3, 3, 3, 3, 3, 0]; }\n';

/** Right Mancala solutions that run under their own toolchain, laid out in every way that people do. */
export const RIGHT_BOARDS = {
  python: {
    'the folder is the package': {
      '__init__.py': '',
      'errors.py': ERRORS,
      'board.py': importing('.errors'),
    },
    'a renamed package that imports itself by name': {
      '__init__.py': '',
      'errors.py': ERRORS,
      'mancala.py': importing('mancala.errors'),
    },
    'a namespace package': {
      'game/errors.py': ERRORS,
      'game/core/board.py': importing('..errors'),
    },
    'a module named as its package': {
      'mancala/__init__.py': '',
      'mancala/errors.py': ERRORS,
      'mancala/mancala.py': importing('.errors'),
    },
    'the same with no init file': {
      'mancala/errors.py': ERRORS,
      'mancala/mancala.py': importing('mancala.errors'),
    },
    'a package named as a standard module': {
      'code/__init__.py': '',
      'code/errors.py': ERRORS,
      'code/board.py': importing('code.errors'),
    },
    'a module named as a standard one': {
      'src/game/__init__.py': 'from .board import MancalaBoard',
      'src/game/types.py': ERRORS,
      'src/game/random.py': '',
      'src/game/board.py': `import random, dataclasses\nrandom.random()\n${importing('game.types')}`,
    },
    'a script named as a built-in module': { 'time.py': pythonWith('import time', 'time.time()') },
    'errors that are no Exception': { 'm.py': changed(PYTHON, '(Exception)', '(BaseException)') },
    'an abstract class': {
      'base.py':
        'from abc import *\nclass MancalaBoard(ABC):\n    @abstractmethod\n    def move(self, i): ...\n    def reset(self): ...',
      'impl.py': `from base import MancalaBoard\n${changed(PYTHON, 'class MancalaBoard:', 'class Kalah(MancalaBoard):')}`,
    },
    'standard output wrapped anew': {
      'm.py': pythonWith(
        'import sys, io, functools\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\ncached = functools.cache(abs)',
        'print(index)',
      ),
    },
    'a log': {
      'm.py': pythonWith(
        'import logging\nlogging.basicConfig(filename="m.log")',
        'logging.error(index)',
      ),
    },
    'a log in an empty folder': {
      'logs/.gitkeep': '',
      'm.py': pythonWith('', 'open("logs/a", "a").write("x")'),
    },
    'a log that outgrows the sandbox': {
      'm.py': pythonWith('LOG = open("m.log", "w")', 'LOG.write("x" * 20_000)'),
    },
    'data in the root': {
      'lab/data/stones.txt': '3',
      'lab/src/m.py': pythonWith('', READS_DATA),
      'notes.pdf': '',
    },
    'data beside the code': {
      'app/data/stones.txt': '3',
      'app/m.py': pythonWith('', READS_DATA),
      'main.py': '',
    },
    'a virtual environment': {
      'm.py': PYTHON,
      'env/pyvenv.cfg': '',
      'env/lib/other.py': `${PYTHON}#`,
    },
    'an alarm of its own': {
      'm.py': pythonWith('import signal\nsignal.signal(signal.SIGALRM, lambda *_: 1 / 0)'),
    },
  },
  java: {
    'an accented class': {
      'B.java': javaWith('État.voir();'),
      'État.java': 'class État { static void voir() {} }',
    },
    'an interface and its class': {
      'MancalaBoard.java': 'public interface MancalaBoard { void move(int i); void reset(); }',
      'Kalah.java': JAVA.replaceAll('MancalaBoard', 'Kalah').replace(
        'class Kalah',
        '$& implements MancalaBoard',
      ),
    },
    'resources and a test that repeats a name': {
      'src/main/java/a/MancalaBoard.java': `package a;\n${javaWith('Error none; java.util.ResourceBundle.getBundle("game"); getClass().getResource("beside.txt").getPath();')}`,
      'src/main/java/a/beside.txt': '',
      'src/main/resources/game.properties': 'stones=3',
      'src/test/java/a/BoardTest.java':
        'package a; import org.junit.Test; class BoardTest {} class Error {}',
    },
    'classes that are loaded by name': {
      'src/MancalaBoard.java': javaWith(
        'java.util.ServiceLoader.load(Runnable.class).iterator().next().run();',
        'static { try { Class.forName("Rules"); } catch (Exception e) { throw new Error(e); } }',
      ),
      'src/Rules.java': 'class Rules {}',
      'src/Sower.java': 'public class Sower implements Runnable { public void run() {} }',
      'resources/META-INF/services/java.lang.Runnable': 'Sower',
    },
    'UTF-16': { 'MancalaBoard.java': iconv.encode(JAVA, 'utf16le', { addBOM: true }) },
    'a log, and a window that is never used': {
      'MancalaBoard.java': javaWith(
        trying('var log = new java.io.FileWriter("m.log", true); log.write(index); log.close();'),
        'int Window;',
      ),
      'Window.java': 'import javafx.stage.Stage; class Window {}',
    },
  },
  node: {
    'a regular expression like a comment': {
      'cli.js': '',
      'm.js': scriptWith('const slash = /\\/*$/;'),
    },
    'a package': {
      'm.js': scriptWith('require("tiny");'),
      'node_modules/tiny/package.json': '{"dependencies":{"@a/b":"1"}}',
      'node_modules/tiny/index.js': 'require("@a/b")',
      'node_modules/@a/b/index.js': '',
    },
    'a log and a require of its own': {
      'm.mjs': scriptWith(
        'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);',
        'require("fs").appendFileSync("m.log", "require");',
      ),
    },
    'awaits at the top, and a package that only imports reach': {
      'm.mjs': scriptWith(
        'import "e"; import { n } from "./n.mjs"; if (n !== "3") throw new Error(n);',
      ),
      'n.mjs':
        'import { readFile } from "node:fs/promises"; export const n = await readFile("n.txt", "utf8");',
      'n.txt': '3',
      'node_modules/e/package.json':
        '{"name":"e","type":"module","exports":{".":{"import":"./i.js"}}}',
      'node_modules/e/i.js': 'export {}',
    },
    'a console that only its main uses': {
      'm.js': scriptWith(
        'const rl = require("readline").createInterface({ input: process.stdin });\nif (require.main === module) rl.question("?");',
      ),
    },
    'a build in lib': {
      'src/m.ts': TYPESCRIPT,
      'lib/m.js': SCRIPT,
      'tsconfig.json': '{"compilerOptions":{"outDir":"lib"}}',
    },
    'an older target, inherited': {
      'm.ts': BASE + REDECLARES,
      'tsconfig.json': '{ "extends": "./base.json", /* a comment */ }',
      'base.json': '{"compilerOptions":{"target":"ES2016"}}',
    },
    paths: {
      'src/board.ts': errorsFrom('@/errors'),
      'src/errors.ts': TS_ERRORS,
      'tsconfig.json': '{"compilerOptions":{"baseUrl":".","paths":{"@/*":["src/*"]}}}',
    },
    'an interface and its class': {
      'types.ts': 'export interface MancalaBoard { move(i: number): void; reset(): void }',
      'board.ts': `import { MancalaBoard } from './types';\n${changed(TYPESCRIPT, 'class MancalaBoard', 'class Kalah implements MancalaBoard')}`,
    },
  },
};

/** Boards that go wrong on a lap, by the language and the statement. */
export const onLap = {
  python: (fault: string) => ({
    'm.py': changed(
      PYTHON,
      'last = index\n',
      `last = index\n        if stones >= 13:\n            ${fault}\n`,
    ),
  }),
  java: (fault: string) => ({
    'MancalaBoard.java': changed(
      JAVA,
      'int last = index;',
      `int last = index; if (stones >= 13) { ${fault} }`,
    ),
  }),
  node: (fault: string) => ({
    'm.js': changed(SCRIPT, 'bins[index] = 0;', `bins[index] = 0; if (stones >= 13) { ${fault} }`),
  }),
};
