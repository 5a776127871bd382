#include "rules/ritter/ritter.h"

const RuleSet *const rule_sets[] = {&ritter_rules, NULL};
