#include "rules/core/rule_set.h"

const RuleSet *const rule_sets[] = {NULL};
