/* What an instrumented copy of the program reports to. execution/cover.ts describes it. */
#include <stdio.h>
#include <stdlib.h>

#include "hook.h"

enum { OTHER, NUMBER, IS_TRUE, IS_FALSE, OUTCOMES_PER_SITE, MOST_OUTCOMES = 1 << 16 };

static long fuel = 1L << 40, changed = -1, step, first, last, evaluations;
static int counts[MOST_OUTCOMES], in_order[MOST_OUTCOMES], outcomes;

__attribute__((constructor(102))) static void read_settings(void) {
  const char *cover = getenv("KATAREF_COVER");
  if (cover) sscanf(cover, "%ld %ld %ld %ld %ld", &fuel, &changed, &step, &first, &last);
}

void kataref_note_counts(void) {
  for (int at = 0; at < outcomes; at++) kataref_note("counts %d\n", in_order[at]);
  for (int at = 0; at < outcomes; at++) kataref_note("counts %d\n", counts[in_order[at]]);
  outcomes = 0;
}

/* Counts the report too. */
static int is_changed(int site, int outcome) {
  if (--fuel < 0) kataref_stop("late");
  if (changed >= 0) return site == changed && ++evaluations >= first && evaluations <= last;
  int key = OUTCOMES_PER_SITE * site + outcome;
  if (key < MOST_OUTCOMES && counts[key]++ == 0) in_order[outcomes++] = key;
  return 0;
}

void kataref_other(int site) { is_changed(site, OTHER); }

int kataref_truth(int site, int value) {
  return is_changed(site, value ? IS_TRUE : IS_FALSE) != value;
}

long long kataref_number(int site, long long value) {
  if (!is_changed(site, NUMBER)) return value;
  return step == 0 ? -value : value + step;
}
