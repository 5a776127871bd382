#include "rules/bold/bold.h"
#include "rules/retinues/retinues.h"
#include "rules/ritter/ritter.h"

const RuleSet *const rule_sets[] = {&ritter_rules, &retinues_rules, &bold_rules, NULL};
