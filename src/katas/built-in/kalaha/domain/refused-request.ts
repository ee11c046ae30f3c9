/** A request that breaks a rule. It has changed nothing. */
export class RefusedRequest extends Error {}
