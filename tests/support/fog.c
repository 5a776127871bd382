#include "tests/support/fog.h"

#include "tests/support/unit.h"

typedef struct {
    const char *seat;
    Strings seen, scouted, hidden; /* areas */
    int made;                      /* ids and names */
} Fog;

static bool lists(const Json *object, const char *list, const char *name)
{
    return strings_have(json_get_strings(arena, object, list), name);
}

static Fog fog_of(const Json *root, const Json *own)
{
    Fog fog = {json_get_string(own, "seat")};
    JSON_EACH (area, json_get(root, "areas")) {
        const char *name = json_get_string(area, "name");
        if (lists(area, "scouted", fog.seat))
            LIST_PUSH(arena, fog.scouted, name);
        if (!str_eq(json_get_string(area, "holder"), fog.seat) &&
            !lists(area, "scouted", fog.seat) && !json_find(json_get(own, "armies"), "at", name))
            continue;
        LIST_PUSH(arena, fog.seen, name);
        JSON_EACH (link, json_get(area, "links"))
            LIST_PUSH(arena, fog.seen, link->valuestring);
    }
    JSON_EACH (area, json_get(root, "areas"))
        if (!strings_have(fog.seen, json_get_string(area, "name")))
            LIST_PUSH(arena, fog.hidden, json_get_string(area, "name"));
    return fog;
}

/* Whole hundreds are in no seat's range. */
static Json *made_up_stand(Fog *fog)
{
    int nth = fog->made++;
    return json_pack(arena, "id:s type:s",
                     str_printf(arena, "Z%c%d00", 'a' + nth % 26, nth / 26 + 1), "elephant");
}

static void toggle(Json *object, const char *field, const char *one, const char *other)
{
    json_add(arena, object, str_printf(arena, "%s:s", field),
             str_eq(json_get_string(object, field), one) ? other : one);
}

/* All but how many they are. */
static void scramble_troops(Fog *fog, Json *army, const char *list)
{
    JSON_EACH (stand, json_get(army, list))
        json_replace(stand, made_up_stand(fog));
    json_add(arena, army, "moves:i attacks:i break:i",
             (int)json_get_number(army, "moves", 0) % 9 + 1,
             (int)json_get_number(army, "attacks", 0) % 9 + 1,
             (int)json_get_number(army, "break", 0) % 3 + 1);
}

static void scramble_army(Fog *fog, Json *army, const Json *root)
{
    const char *at = json_get_string(army, "at");
    const char *first = json_get_string(json_first(json_get(root, "areas")), "name");
    json_set(arena, army, "march",
             json_strings(arena, (Strings){&first, !json_get(army, "march"), 0}));
    json_add(arena, army, "from:s storms:b busy:b", first, !json_get_bool(army, "storms"),
             !json_get_bool(army, "busy"));
    if (strings_have(fog->scouted, at))
        return;
    scramble_troops(fog, army, "stands");
    json_add(arena, army, "tired:b", !json_get_bool(army, "tired"));
    if (!fog->hidden.count || !strings_have(fog->hidden, at))
        return;
    json_push(json_get(army, "stands"), made_up_stand(fog));
    json_add(arena, army, "name:s at:s", str_printf(arena, "Ghost no%d", fog->made),
             fog->hidden.items[(size_t)fog->made % fog->hidden.count]);
}

static void scramble_side(Fog *fog, Json *side, const Json *root)
{
    json_add(arena, side, "levies:i raised:i", (int)json_get_number(side, "levies", 0) + 1,
             (int)json_get_number(side, "raised", 0) + 5);
    Json *offers = json_array(arena);
    JSON_EACH (other, json_get(root, "sides")) {
        const char *name = json_get_string(other, "seat");
        if (lists(side, "offers", name) == str_eq(name, fog->seat))
            json_push(offers, json_string(arena, name));
    }
    json_set(arena, side, "offers", offers);
    JSON_EACH (army, json_get(side, "armies")) {
        toggle(army, "if_met", "withdraw", "delegate");
        if (!lists(side, "allies", fog->seat))
            scramble_army(fog, army, root);
    }
}

static void scramble_area(Fog *fog, Json *area, const Json *own)
{
    const char *holder = json_get_string(area, "holder"), *name = json_get_string(area, "name");
    bool scouted = strings_have(fog->scouted, name);
    json_set(arena, area, "scouted", json_strings(arena, (Strings){&fog->seat, scouted, 0}));
    if (!holder || str_eq(holder, fog->seat) || !json_get_bool(area, "castle"))
        return;
    toggle(area, "if_met", "delegate", "fight");
    if (scouted || lists(own, "allies", holder))
        return;
    scramble_troops(fog, area, "garrison");
    if (strings_have(fog->hidden, name) && json_get(area, "garrison"))
        json_set(arena, area, "garrison", json_array(arena));
    else if (strings_have(fog->hidden, name))
        json_push(json_list(arena, area, "garrison"), made_up_stand(fog));
}

static void scramble_battle(Fog *fog, const Json *battle)
{
    Json *hosts[] = {json_get(battle, "attacker"), json_get(battle, "defender")};
    bool present = lists(hosts[0], "seats", fog->seat) || lists(hosts[1], "seats", fog->seat);
    for (size_t i = 0; i < COUNT_OF(hosts); i++) {
        if (!str_eq(json_get_string(hosts[i], "commander"), fog->seat))
            json_add(arena, hosts[i], "delegated:b", !json_get_bool(hosts[i], "delegated"));
        if (!present) {
            scramble_troops(fog, hosts[i], "stands");
            json_add(arena, hosts[i], "army:s", "Ghost");
        }
    }
}

void fog_scramble(Json *root, const char *seat)
{
    const Json *own = json_find(json_get(root, "sides"), "seat", seat);
    Fog fog = fog_of(root, own);
    JSON_EACH (side, json_get(root, "sides"))
        if (side != own)
            scramble_side(&fog, side, root);
    JSON_EACH (area, json_get(root, "areas"))
        scramble_area(&fog, area, own);
    JSON_EACH (battle, json_get(root, "battles"))
        scramble_battle(&fog, battle);
}

const char *fog_probes(const Position *position, Seat seat)
{
    const Json *root = referee_save(arena, position), *sides = json_get(root, "sides");
    const Json *own = json_first(json_get(cJSON_GetArrayItem(sides, seat), "armies"));
    const char *mine = own ? json_get_string(own, "name") : "Nobody";
    const char *stand = own ? json_get_string(json_first(json_get(own, "stands")), "id") : "Pk1";
    Text probes = {.arena = arena};
    JSON_EACH (side, sides) {
        JSON_EACH (army, json_get(side, "armies")) {
            const char *name = json_get_string(army, "name"), *at = json_get_string(army, "at");
            const char *id = json_get_string(json_first(json_get(army, "stands")), "id");
            text_printf(&probes, "MARCH %s TO %s\nHALT %sx\nMERGE %s INTO %s\nLEVY %s 1 PIKE\n",
                        name, at, name, mine, name, at);
            text_printf(&probes, "SPLIT %s %s AS %s\nGARRISON %s %s\n", mine, stand, name, mine,
                        id);
            text_printf(&probes, "ARGUE So EFFECT %s LOSES %s ENDARGUE\nWITHDRAW ARGUMENT\n", name,
                        id);
        }
    }
    JSON_EACH (area, json_get(root, "areas"))
        if (json_get_bool(area, "castle"))
            text_printf(&probes, "ARGUE So EFFECT %s BREAK UP ENDARGUE\nWITHDRAW ARGUMENT\n",
                        json_get_string(area, "name"));
    return text_string(&probes);
}
