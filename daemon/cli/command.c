#include "daemon/cli/command.h"

#include "base/os/file.h"
#include "daemon/game/partners.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

Strings command_options(Arena *arena, const Command *command)
{
    return str_words(arena, command->options ? command->options : "", " ");
}

int call_take_home(Call *call, int count, char **arguments)
{
    if (count > 0 && str_starts(arguments[0], "--home=")) {
        call->home = arguments[0] + strlen("--home=");
        return 1;
    }
    if (count > 0 && str_eq(arguments[0], "--home")) {
        call->home = count > 1 ? arguments[1] : "";
        return 2;
    }
    return 0;
}

/* Returns how many arguments the option took, or 0. `next` may be NULL. */
static int take_option(Call *call, const Command *command, char *argument, char *next)
{
    enum { ONCE = 1, REPEATED };
    Arena *arena = call->arena;
    const char *name = str_slice(arena, argument + 2, strcspn(argument + 2, "="));
    Strings declared = command_options(arena, command), names = {0};
    /* It holds only the exact name, since getopt_long would take an abbreviation. */
    struct option table[2] = {0};
    LIST_EACH (const char *, option, declared) {
        LIST_PUSH(arena, names, str_slice(arena, *option, strcspn(*option, "=")));
        if (str_eq(names.items[names.count - 1], name))
            table[0] = (struct option){name, strchr(*option, '=') ? required_argument : no_argument,
                                       .val = str_ends(*option, "=") ? ONCE : REPEATED};
    }
    optind = 0;
    int found =
        getopt_long(next ? 3 : 2, (char *[]){"herald", argument, next, NULL}, "+:", table, NULL);
    if (!table[0].name) {
        const char *nearest = str_nearest(name, names);
        return FAIL(call->failure, FAILURE_USAGE, "there is no option --%s%s", name,
                    str_eq(name, "home") ? " here: it goes before the command"
                    : nearest            ? str_printf(arena, "; did you mean --%s?", nearest)
                                         : "");
    }
    if (found == ':' || found == '?')
        return FAIL(call->failure, FAILURE_USAGE, "--%s takes %s value", name,
                    found == ':' ? "a" : "no");
    if (found == ONCE && call_flag(call, name))
        return FAIL(call->failure, FAILURE_USAGE, "--%s is given twice", name);
    LIST_PUSH(arena, call->options, (Option){name, optarg});
    return optind - 1;
}

/* Words do not go through getopt_long, which would take "-1" for a short option. */
bool call_parse(Call *call, const Command *command, int count, char **arguments)
{
    bool options = true;
    for (int i = 0, taken; i < count; i += taken) {
        char *argument = arguments[i];
        taken = 1;
        if (options && (str_eq(argument, "--help") || str_eq(argument, "-h"))) {
            LIST_PUSH(call->arena, call->options, (Option){"help", NULL});
            return true;
        }
        if (options && str_eq(argument, "--")) {
            options = false;
        } else if (options && str_starts(argument, "--")) {
            taken = take_option(call, command, argument, i + 1 < count ? arguments[i + 1] : NULL);
            if (!taken)
                return false;
        } else {
            LIST_PUSH(call->arena, call->words, argument);
            options = options && !(command->verbatim && call->words.count > 1);
        }
    }
    if (call->words.count > command->most_words)
        return FAIL(call->failure, FAILURE_USAGE, "'%s' is one argument too many",
                    call->words.items[command->most_words]);
    return call->words.count >= command->fewest_words ||
           FAIL(call->failure, FAILURE_USAGE, "an argument is missing");
}

bool call_flag(const Call *call, const char *name)
{
    LIST_EACH (Option, option, call->options)
        if (str_eq(option->name, name))
            return true;
    return false;
}

const char *call_value(const Call *call, const char *name)
{
    LIST_EACH (Option, option, call->options)
        if (str_eq(option->name, name))
            return option->value;
    return NULL;
}

const char *call_required(const Call *call, const char *name)
{
    const char *value = call_value(call, name);
    if (!value)
        failure_set(call->failure, FAILURE_USAGE, "--%s is needed", name);
    return value;
}

Seat call_seat(const Call *call, const Position *position, const char *name)
{
    Seat seat = referee_seat(call->arena, position, name);
    if (seat == SEAT_NOBODY)
        failure_set(call->failure, FAILURE_USAGE, "there is no seat '%s'; the seats are: %s", name,
                    str_join(call->arena, position->seats, ", "));
    return seat;
}

Seat call_game_seat(const Call *call, const Game *game, const char *name)
{
    Seat seat = partners_seat_named(game, name);
    Strings names = {0};
    GAME_SEAT_EACH (each, game)
        LIST_PUSH(call->arena, names, game_seat(game, each)->name);
    if (seat == SEAT_NOBODY)
        failure_set(call->failure, FAILURE_USAGE, "there is no seat '%s'; the seats are: %s", name,
                    str_join(call->arena, names, ", "));
    return seat;
}

SeatValues call_seat_values(const Call *call, const char *name, const Position *position)
{
    SeatValues values = {0};
    LIST_EACH (Option, option, call->options) {
        if (!str_eq(option->name, name))
            continue;
        const char *equals = strchr(option->value, '=');
        if (!equals) {
            failure_set(call->failure, FAILURE_USAGE,
                        "--%s %s should begin with a seat, as in %s=%s", name, option->value,
                        position->seats.items[0], option->value);
            break;
        }
        const char *seat_name =
            str_slice(call->arena, option->value, (size_t)(equals - option->value));
        Seat seat = call_seat(call, position, str_trim(call->arena, seat_name));
        if (seat != SEAT_NOBODY)
            LIST_PUSH(call->arena, values, (SeatValue){seat, equals + 1});
    }
    return values;
}

Json *call_game_options(const Call *call)
{
    Json *options = json_object(call->arena);
    LIST_EACH (Option, option, call->options)
        if (str_among(option->name, OPTION_NAMES))
            option_set(options, option->name, option->value, call->failure);
    return options;
}

Strings call_addresses(const Office *office, const char *text)
{
    Arena *arena = office->arena;
    /* "Smith, Ann <ann@example.org>" has a comma but one address. */
    Strings pieces = str_words(arena, text, strchr(text, '@') == strrchr(text, '@') ? "" : ","),
            addresses = {0};
    if (!pieces.count)
        office_address(office, text, office->failure);
    LIST_EACH (const char *, piece, pieces) {
        const char *address = office_address(office, *piece, office->failure);
        if (address)
            LIST_PUSH(arena, addresses, address);
    }
    return addresses;
}

const Json *call_read_export(const Call *call, const char *path)
{
    enum { EXPORT_MOST_KIB = 512 * 1024 };
    const char *text = file_read_text(call->arena, path, EXPORT_MOST_KIB, call->failure);
    if (!text)
        return NULL;
    const Json *export = json_parse(call->arena, text, call->failure);
    failure_locate(call->failure, path);
    return export;
}

void print_json(const Call *call, const Json *value)
{
    puts(json_print_neatly(call->arena, value));
}
