/* A campaign's position, and what is asked of it everywhere. docs/rules/campaign.md is the rule
 * book. */
#ifndef HERALD_CAMPAIGN_STATE_H
#define HERALD_CAMPAIGN_STATE_H

#include "rules/campaign/tables.h"

enum { MOST_SEATS = 20, MOST_AREAS = 500, MOST_WAYPOINTS = 12, NOWHERE = -1 };

/* A set of seats. */
typedef uint32_t Seats;

static inline Seats seat_bit(Seat seat)
{
    return seat >= 0 ? (Seats)1 << seat : 0;
}

/* A number that the umpire keeps: books/tracks.h. */
enum { MOST_TRACKS = 12, TRACK_UNKNOWN = INT_MIN };
typedef enum { TRACK_OF_SEAT, TRACK_OF_ARMY, TRACK_OF_AREA, TRACK_OF_GAME } TrackScope;
typedef enum { PER_TURN, PER_VALUE, PER_AREA, PER_ARMY, PER_STAND } TrackBase;

typedef struct {
    const char *name;
    TrackScope scope;
    int start, least, most;
    int income; /* each turn, for each `per` */
    TrackBase per;
    bool secret;
    int cost;    /* of each stand that is levied */
    int victory; /* so many count as one of value; or 0 */
    bool hidden; /* in a view: not even its name is known */
} Track;

typedef struct {
    const char *name, *key; /* the key is name_key's */
    int x, y;
    int ground;
    int value;
    bool castle;
    Indexes links, sea; /* by land and by sea, in the order of the areas */

    Seat holder;
    int revolt;      /* the turns that it has yet to run */
    bool new_rising; /* it began in the turn that is being played */
    Seats scouts;
    bool fog;     /* in a view: armies here are not seen */
    int besieged; /* the turns running for which its castle has been */
    int tracks[MOST_TRACKS];
} Area;

typedef enum { NUMBER_MOVES, NUMBER_ATTACKS, NUMBER_BREAK, NUMBERS } Number;

typedef struct {
    const char *id;
    int type;
    int edge[NUMBERS];  /* by how much its own numbers are above its army's: numbers.h */
    const char *leader; /* who rides with it, or NULL */
} Levy;

typedef LIST(Levy) Levies;

typedef enum { MET_FIGHT, MET_WITHDRAW, MET_DELEGATE, MET_CHOICES } IfMet;
typedef enum { SIZE_KNOWN, SIZE_SMALL, SIZE_MIDDLING, SIZE_LARGE, SIZES } Size;

extern const char *const campaign_number_names[NUMBERS], *const campaign_met_names[MET_CHOICES],
                                                             *const campaign_size_names[SIZES];
/* In the order of the arms that a scene can ask for. */
extern const char *const campaign_colour_names[MOST_SEATS];
extern const int campaign_usual_numbers[NUMBERS], campaign_most_numbers[NUMBERS];

/* A garrison is an army too, which has its area's name and never leaves the castle. */
typedef struct Army {
    struct Army *next;
    const char *name, *key;
    Seat seat;
    int at; /* NOWHERE once it is disbanded */
    bool garrison;
    Size rough; /* in a view, all that is known of one that is not seen in full */
    Levies stands;
    int numbers[NUMBERS];
    bool tired;
    IfMet if_met;
    Indexes march; /* the areas that it is to go by, and last its goal. Never changed in place */
    bool forced;
    bool sails;          /* its march is one crossing of the sea */
    bool besieges;       /* the castle of its area */
    const char *follows; /* another army's name, or NULL */
    int tracks[MOST_TRACKS];

    /* Until the turn closes. */
    int from;  /* the area that it last left, or NOWHERE */
    bool busy; /* it has marched or fought */
    bool storms;
    bool fled; /* it has given way, and so takes no area */
    /* Until the marches are made. */
    int haste; /* below 0 it is delayed */
    int wary;  /* it marches only if an enemy comes to its goal (1), or if none does (-1) */
    bool ordered, coined;
    bool hedged;           /* it has an order that depends on an argument */
    const char *coined_by; /* the partner's share, if its side has any */
} Army;

typedef LIST(Army *) Armies;

typedef struct {
    const char *title;
    int colour;  /* an index into campaign_colour_names */
    int capital; /* or NOWHERE */
    Indexes troops;
    Seats allies;
    /* For each ally, the turns that the alliance has seen, counting the one in which orders made
     * it. 0 if it is the scenario's or the umpire's. */
    int sworn[MOST_SEATS];
    int claim;       /* the turns running at whose close it has had the areas or capitals to win */
    Seats offers;    /* of alliance, that it has made */
    bool no_sailing; /* until the next marches have been made */
    int levies;      /* stands that it may raise */
    int raised;      /* the ids of its range that are spent */
    bool fallen;     /* it was put out of the war, and did not merely begin with nothing */
    bool in_the_war; /* it was not out when the turn that is being played began */
    bool fog;        /* in a view: it is another's, and may have more than is shown */
    bool out;        /* with `fog` only: campaign_is_out */
    int tracks[MOST_TRACKS];
    Strings briefings; /* never changed in place */
} Realm;

/* One side of an open battle, as it was last mustered. */
typedef struct {
    Seat commander;
    Seats seats;
    bool delegated;
    const char *army; /* the commander's. In a view it may be NULL, and the rest empty */
    int numbers[NUMBERS];
    Levies stands;
} Host;

typedef struct {
    int number;
    int area, ground;
    const char *rules;
    Host hosts[FORCES];
} Clash;

typedef struct {
    int turn;
    const char *by, *claim, *effect; /* the first and last may be NULL */
    Seats secret_to;                 /* none if it is public */
    int until;                       /* its last turn, or 0 */
} Fact;

/* A secret argument that has been rolled. */
typedef struct {
    int turn;
    Seat by;
    const char *claim;
    Strings reasons;
    bool success, revealed;
} Secret;

/* An argument that has succeeded, but has not yet taken hold. */
typedef struct {
    Seat by;
    const char *claim, *effect; /* the last may be NULL */
    bool secret;
    int done, needs; /* the successes of a project */
    Seat victim;     /* who may answer it with a saving argument, or SEAT_NOBODY */
    Strings edits;   /* that it will bring; never changed in place */
} Pending;

/* An edit that waits for a turn, for a seat to hold an area, for a leader to fall, or for an army
 * to meet another or to enter an area. */
typedef struct {
    int turn;
    Seat seat;
    int area;
    const char *leader;
    const char *edit;
    const char *who, *meets; /* each the name of an army or a seat, or NULL */
    const char *enters;      /* an area's name, or NULL */
    bool every;              /* turn, from `turn` on */
    int until;               /* its last turn, or 0 */
    bool quiet;
    Seat by;    /* whose argument it follows from, or SEAT_NOBODY */
    int argued; /* in that turn */
} Appointment;

typedef struct {
    const char *name;
    Seat seat;
    Seat captor;       /* SEAT_NOBODY if he is dead */
    int ransom;        /* 0 until his captor names one */
    const char *track; /* in which that is paid */
} FallenLeader;

typedef struct {
    const char *name;
    int slow; /* the areas that it takes off every march */
} Season;

typedef struct {
    Position common;
    Arena *arena; /* where it grows */
    const CampaignTables *tables;
    const char *battle_rules;
    int areas_to_win; /* or 0 */
    bool capital_wins;
    const Json *waters, *rivers;
    Area *areas;
    int area_count;
    Realm realms[MOST_SEATS];
    Army *first_army; /* by seat, each seat's oldest first, then the garrisons */
    LIST(Clash) battles;
    int battles_opened;
    LIST(Fact) facts;
    LIST(Track) books;
    LIST(Season) seasons; /* never changed in place */
    int year;             /* of the first turn, or 0 */
    int tracks[MOST_TRACKS];
    LIST(Secret) secrets;
    LIST(Pending) pending;
    LIST(Appointment) schedule;
    LIST(FallenLeader) fallen_leaders;
    bool interlude;   /* an edit opened the battles, after the last turn had closed */
    bool is_view;     /* while it is loaded: a value that it leaves out is unknown */
    Rulings rulings;  /* on the arguments of the turn that is about to be played */
    Seats persuasive; /* in that turn: those whose arguments have succeeded */
} Campaign;

// NOLINTBEGIN(bugprone-macro-parentheses): these declare their first argument
#define SEAT_EACH(seat, campaign)                                                                  \
    for (Seat seat = 0; seat < (Seat)(campaign)->common.seats.count; seat++)
#define AREA_EACH(area, campaign) for (int area = 0; area < (campaign)->area_count; area++)
/* Those that are still on the map. Armies may be added and disbanded meanwhile. */
#define ARMY_EACH(army, campaign)                                                                  \
    for (Army *army = campaign_on_map((campaign)->first_army); army;                               \
         army = campaign_on_map(army->next))
// NOLINTEND(bugprone-macro-parentheses)

static inline Army *campaign_on_map(Army *army)
{
    while (army && army->at == NOWHERE)
        army = army->next;
    return army;
}

static inline const Campaign *campaign_of(const Position *position)
{
    return (const Campaign *)position;
}

static inline const char *campaign_seat(const Campaign *campaign, Seat seat)
{
    return seat >= 0 ? campaign->common.seats.items[seat] : NULL;
}

static inline const char *campaign_place(const Campaign *campaign, int area)
{
    return area >= 0 ? campaign->areas[area].name : NULL;
}

/* The same seat, or allies. Nobody is a friend of nobody. */
static inline bool campaign_friends(const Campaign *campaign, Seat one, Seat other)
{
    return one >= 0 && (one == other || campaign->realms[one].allies & seat_bit(other));
}

static inline bool clash_is_siege(const Clash *battle)
{
    return rule_set_named(battle->rules)->mustering->storms;
}

Campaign *campaign_copy(Arena *arena, const Campaign *campaign);

/* By name, however it is spelt: NOWHERE, SEAT_NOBODY or NULL if there is none. */
int campaign_area_named(Arena *arena, const Campaign *campaign, const char *name);
Seat campaign_seat_named(Arena *arena, const Campaign *campaign, const char *name);
/* One of that seat's, or with SEAT_NOBODY anyone's. An area's name gives its garrison. */
Army *campaign_army_named(Arena *arena, const Campaign *campaign, Seat seat, const char *name);

Army *campaign_garrison(const Campaign *campaign, int area);
/* In a view, a castle in the fog is taken to be. */
bool campaign_is_manned(const Campaign *campaign, int area);
/* The stands, outside the castle, that are hostile to the seat. */
int campaign_foes_at(const Campaign *campaign, Seat seat, int area);
/* Those that are its own or its allies'. */
int campaign_friends_at(const Campaign *campaign, Seat seat, int area);
/* Are so few stands too few to give battle to so many, in the field? */
bool campaign_is_hopeless(const Campaign *campaign, int few, int many);
/* Has the seat enemies in the area, and enough of them to give its side battle? */
bool campaign_is_opposed(const Campaign *campaign, Seat seat, int area);
/* Its stands; for one that is only roughly seen, a guess. */
int campaign_strength(const Campaign *campaign, const Army *army);
/* Adds it to a list that has the largest first. */
void campaign_rank(const Campaign *campaign, Armies *armies, Army *army);
Size campaign_size(const Campaign *campaign, const Army *army);
int campaign_stands_of(const Campaign *campaign, Seat seat);
/* Not counting garrisons. */
int campaign_armies_of(const Campaign *campaign, Seat seat);
/* It has no area and no army. */
bool campaign_is_out(const Campaign *campaign, Seat seat);

/* With no stands yet, and the usual numbers. With a NULL name it is the area's garrison. */
Army *campaign_add_army(Campaign *campaign, Seat seat, int area, const char *name);
/* Ends its march, voyage, siege or pursuit. */
void campaign_halt(Army *army);
/* Takes it off the map. */
void campaign_disband(Army *army);
/* Takes the stand out, and disbands an army that has no other. */
Levy campaign_take_stand(Army *army, size_t index);
/* Or of a type that counts as one. */
bool campaign_is_general(const Campaign *campaign, const Levy *stand);
/* The index of the stand that it would lose first: its last that is not a general. */
size_t campaign_hindmost(const Campaign *campaign, const Army *army);
/* Its index, or -1. */
int campaign_stand_in(const Army *army, const char *id);

/* Each seat has its own range of numbers for new stands, so an id tells nothing of the others. */
enum { MOST_RAISED = 4000 };
/* Whose range the id's number is in, and as which of them, from 1. SEAT_NOBODY if in none. */
Seat campaign_id_range(const char *id, int *nth);
/* Adds a stand with the seat's next id, and returns that. The seat has not raised MOST_RAISED. */
const char *campaign_raise(Campaign *campaign, Army *army, int type);

bool indexes_have(Indexes indexes, int index);
Seats campaign_seats_of(Armies armies);
Json *campaign_seat_list(Arena *arena, const Campaign *campaign, Seats seats);
Json *campaign_area_list(Arena *arena, const Campaign *campaign, Indexes areas);
Json *campaign_troop_list(Arena *arena, const Campaign *campaign, Indexes types);
Json *campaign_id_list(Arena *arena, Levies stands);
/* Makes the event known to those seats alone, or with none to the umpire, and returns it. */
Json *campaign_tell(const Campaign *campaign, Turn *turn, Seats seats, Json *event);
/* An event for the army's seat alone, with its `seat`, `army`, `garrison` and `place`. */
Json *campaign_despatch(const Campaign *campaign, Turn *turn, const Army *army, const char *key);

#endif
