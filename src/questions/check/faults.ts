// Where a repository breaks one rule, and which of those places are new.
import { firstOfEach, groupBy } from "../../base/collections.js";
import type { Location } from "../../base/terms.js";
import { type Answer, describeMatch, type Match } from "../query/answer.js";
import { orderOf } from "../query/order.js";
import type { Query } from "../query/parse.js";
import type { Rule } from "./rules.js";

export interface Fault extends Location {
  /** `unread`: a file that was not read could break the rule. */
  status: "sure" | "possible" | "unread";
  message: string;
  /** What a `forbid` found. A `require` has at most one fault, and no match. */
  match?: Match;
}

/** `whereMissing` is the place to report when a required thing is not found anywhere. */
export function faultsOf({ verb, query }: Rule, ask: (query: Query) => Answer, whereMissing: Location): Fault[] {
  const { fit, matches, possible, unread } = ask(query);
  const at = ({ file, line }: Location, status: Fault["status"], message: string): Fault => ({
    file,
    line,
    status,
    message,
  });
  const unchecked = firstOfEach(unread, ({ file }) => file).map(({ file = ".", message }) =>
    at({ file }, "unread", `could not be checked: ${message.replace(/^not read: /, "")}`),
  );
  if (verb === "forbid") {
    const messageOf = (match: Match, words: string): string => describeMatch(match) + (match.note ? "" : words);
    return [
      ...matches.map((match) => ({ ...at(match, "sure", messageOf(match, " is forbidden")), match })),
      ...possible.map((match) => ({
        ...at(match, "possible", messageOf(match, " may be a forbidden version")),
        match,
      })),
      ...unchecked,
    ];
  }
  if (fit === "sure") return [];
  if (unchecked.length > 0) return unchecked;
  const [unsure] = possible;
  if (unsure) return [at(unsure, "possible", `${describeMatch(unsure)} may not be the required version`)];
  const [otherVersion] =
    "bounds" in query ? ask({ ...query, bounds: [], ...("ref" in query && { ref: undefined }) }).matches : [];
  if (otherVersion) return [at(otherVersion, "sure", `${describeMatch(otherVersion)} is not the required version`)];
  return [at(whereMissing, "sure", `${query.text} is required, and was not found`)];
}

/** A file that could not be read before is new again once it changes: the change may have added anything. */
export function newFaults(
  rule: Rule,
  before: readonly Fault[],
  now: readonly Fault[],
  hasChanged: (path: string) => boolean,
): Fault[] {
  const isUnread = ({ status }: Fault): boolean => status === "unread";
  const wasRead = (fault: Fault): boolean => !isUnread(fault);
  const unreadBefore = new Set(before.filter(isUnread).map(({ file }) => file));
  return [
    ...newMatches(rule, before.filter(wasRead), now.filter(wasRead)),
    ...now.filter((fault) => isUnread(fault) && (!unreadBefore.has(fault.file) || hasChanged(fault.file))),
  ];
}

/**
 * The faults of `now` that `before` did not have. Each earlier fault excuses one of today's: the same thing in the same
 * place, or else the same thing and version in another place, which means that it moved. A possible fault that became
 * sure is new. So is a downgrade, under a rule against old versions such as `eol` or `node<20`.
 */
function newMatches({ query }: Rule, before: readonly Fault[], now: readonly Fault[]): Fault[] {
  const isAgainstOld = query.kind === "eol" || ("bounds" in query && query.bounds.some(({ from, to }) => to && !from));
  const order = orderOf("purlType" in query ? query.purlType : undefined);
  const excuses = (old: Fault, { status, match }: Fault): boolean => {
    const [from, to] = [old.match?.version, match?.version];
    return (old.status === "sure" || status !== "sure") && !(isAgainstOld && from && to && order(to, from) < 0);
  };
  const place = ({ match }: Fault): string => `${match?.name}\0${match?.package ?? match?.file}`;
  const version = ({ match }: Fault): string => `${match?.name}\0${match?.version}`;

  const unused = new Set(before);
  let left = [...now];
  for (const keyOf of [(fault: Fault): string => `${place(fault)}\0${version(fault)}`, place, version]) {
    const earlier = groupBy(unused, keyOf);
    left = left.filter((fault) => {
      const old = earlier.get(keyOf(fault))?.find((one) => unused.has(one) && excuses(one, fault));
      return !(old && unused.delete(old));
    });
  }
  return left;
}
