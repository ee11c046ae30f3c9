import path from 'node:path';
import { inFolder } from './class';
import { folderWith, kataref, katarefJson } from './kataref';

export const BANK = `class InsufficientFunds(Exception):
    pass


class BankAccount:
    def __init__(self):
        self.balance = 0

    def deposit(self, amount):
        assert amount > 0, "an amount is always positive"
        self.balance += amount

    def withdraw(self, amount):
        if amount > self.balance:
            raise InsufficientFunds
        self.balance -= amount
`;

export const BANK_YAML = `given:
  a new account: account = BankAccount()
when:
  I deposit {amount}: account.deposit(amount)
  I withdraw {amount} dollar(s): account.withdraw(amount)
then:
  the balance is {expected}: account.balance
errors: [InsufficientFunds]
hunt:
  amount: 1..500
`;

/** A feature with a scenario for each text, whose steps are parted by "; ". */
export const featureOf = (...scenarios: string[]) =>
  `Feature: f\n${scenarios.map((steps, at) => `Scenario: s${at}\n${steps.replaceAll('; ', '\n')}\n`).join('')}`;

export const DEPOSITS = 'Given a new account; When I deposit 5; Then the balance is 5';

/** A folder that holds the kata `bank`, with these of its files changed, and those others beside it. */
export function bankWith(changes = {}, others = {}) {
  const kata = {
    'kata.yaml': BANK_YAML,
    'solution/bank.py': BANK,
    'features/bank.feature': featureOf(DEPOSITS),
    ...changes,
  };
  const kept = Object.fromEntries(Object.entries(kata).filter(([, text]) => text !== undefined));
  const cwd = folderWith({ ...inFolder('bank', kept), ...others });
  const env = { XDG_CACHE_HOME: path.join(cwd, '.cache') };
  return { cwd, run: (...args: string[]) => katarefJson(args, { cwd, env }) };
}

/** A folder that holds a kata `k` with these scenarios, and any other files. With no solution, it is a handout. */
export function kataWith(yaml: string, scenarios: string[], files = {}) {
  const cwd = folderWith({
    'k/kata.yaml': yaml,
    'k/features/a.feature': featureOf(...scenarios),
    ...files,
  });
  const env = { XDG_CACHE_HOME: path.join(cwd, '.cache') };
  const run = (...args: string[]) => katarefJson(args, { cwd, env });
  return {
    cwd,
    run,
    /** For a command that has no --json. */
    command: (...args: string[]) => kataref(args, { cwd, env }),
    judge: (impl = 'code', ...args: string[]) => run('run', 'k', '--impl', impl, ...args),
    hunt: (impl = 'code') => run('hunt', 'k', '--impl', impl),
  };
}
