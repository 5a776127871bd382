#include "daemon/club/record/weng_lin.h"

#include <math.h>

const Skill NEWCOMERS_SKILL = {25.0, 25.0 / 3};

static const double BETA = 25.0 / 6;
/* The least part of his variance that one game leaves a player. */
static const double KAPPA = 0.0001;

typedef struct {
    double mu, variance;
    double weight; /* exp(mu / c) */
    double field;  /* the weights of the teams that did no better */
    int tied;      /* with it, itself included */
} Strength;

static Strength *strengths_of(Arena *arena, Teams teams, double *c)
{
    Strength *all = NEW_ARRAY(arena, Strength, teams.count);
    double sum = 0;
    for (size_t i = 0; i < teams.count; i++) {
        LIST_EACH (Skill *, player, teams.items[i].players) {
            all[i].mu += (*player)->mu;
            all[i].variance += (*player)->sigma * (*player)->sigma;
        }
        sum += all[i].variance + BETA * BETA;
    }
    *c = sqrt(sum);
    for (size_t i = 0; i < teams.count; i++)
        all[i].weight = exp(all[i].mu / *c);
    for (size_t i = 0; i < teams.count; i++) {
        for (size_t q = 0; q < teams.count; q++) {
            all[i].field += teams.items[q].rank >= teams.items[i].rank ? all[q].weight : 0;
            all[i].tied += teams.items[q].rank == teams.items[i].rank;
        }
    }
    return all;
}

void weng_lin_update(Arena *arena, Teams teams)
{
    double c;
    const Strength *all = strengths_of(arena, teams, &c);
    for (size_t i = 0; i < teams.count; i++) {
        double surprise = 0, information = 0;
        for (size_t q = 0; q < teams.count; q++) {
            if (teams.items[q].rank > teams.items[i].rank)
                continue;
            double chance = all[i].weight / all[q].field;
            surprise += ((q == i) - chance) / all[q].tied;
            information += chance * (1 - chance) / all[q].tied;
        }
        double gamma = sqrt(all[i].variance) / c;
        LIST_EACH (Skill *, each, teams.items[i].players) {
            Skill *player = *each;
            double variance = player->sigma * player->sigma;
            player->mu += variance / c * surprise;
            player->sigma *= sqrt(fmax(1 - gamma * variance / (c * c) * information, KAPPA));
        }
    }
}

double skill_at_least(Skill skill)
{
    return skill.mu - 3 * skill.sigma;
}
