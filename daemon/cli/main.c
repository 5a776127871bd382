#include "daemon/cli/commands.h"
#include "daemon/cli/completion.h"
#include "daemon/home/version.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sysexits.h>

static const Command *const commands[] = {
    &init_command,    &new_command,     &run_command,       &daemon_command,    &deliver_command,
    &list_command,    &show_command,    &umpire_command,    &club_command,      &members_command,
    &ratings_command, &league_command,  &site_command,      &queue_command,     &doctor_command,
    &backup_command,  &restore_command, &prune_command,     &delete_command,    &export_command,
    &import_command,  &verify_command,  &chronicle_command, &scenarios_command, &check_command,
    &try_command,     &read_command,    &simulate_command,  &play_command,
};

static void print_overview(FILE *stream)
{
    fputs("usage: herald [--home DIR] COMMAND [ARGUMENTS]\n\n"
          "Referees medieval wargames by email.\n\n",
          stream);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(stream, "  %-10s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\nThe home folder is DIR, else $HERALD_HOME, else $XDG_DATA_HOME/herald, else\n"
          "~/.local/share/herald. Every command has --help, and --version alone prints the\n"
          "version.\n",
          stream);
}

static const char *setting(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value ? value : NULL;
}

static const char *default_home(Arena *arena)
{
    const char *home = setting("HERALD_HOME"), *data = setting("XDG_DATA_HOME"),
               *user = setting("HOME");
    if (home)
        return home;
    if (data)
        return str_printf(arena, "%s/herald", data);
    return str_printf(arena, "%s/.local/share/herald", user ? user : ".");
}

static const Command *find_command(const Call *call, const char *name)
{
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (str_eq(commands[i]->name, name))
            return commands[i];
        LIST_PUSH(call->arena, names, commands[i]->name);
    }
    const char *nearest = str_nearest(name, names);
    failure_set(call->failure, FAILURE_USAGE, "there is no command '%s'; %s", name,
                nearest ? str_printf(call->arena, "did you mean %s?", nearest)
                        : "herald --help lists them");
    return NULL;
}

static void run(const Call *call, const Command *command)
{
    Office office;
    if (command->run) {
        command->run(call);
    } else if (office_open(&office, call->arena, call->home, call->failure)) {
        command->run_at_home(call, &office);
        office_close(&office);
    }
}

static const Command *dispatch(Call *call, int count, char **arguments)
{
    int at = 1 + call_take_home(call, count - 1, arguments + 1);
    if (!*call->home) {
        failure_set(call->failure, FAILURE_USAGE, "--home takes a folder");
    } else if (at >= count) {
        print_overview(stderr);
        failure_set(call->failure, FAILURE_USAGE, "a command is needed");
    } else if (str_among(arguments[at], "--help -h help")) {
        print_overview(stdout);
    } else if (str_eq(arguments[at], "--version")) {
        puts("herald " HERALD_VERSION);
    } else if (str_eq(arguments[at], "--complete") && at + 1 < count) {
        completion_print(call, commands, COUNT_OF(commands), count - at - 1, arguments + at + 1);
    } else {
        const Command *command = find_command(call, arguments[at]);
        if (!command || !call_parse(call, command, count - at - 1, arguments + at + 1))
            return command;
        if (call_flag(call, "help"))
            printf("usage: herald %s %s\n\n%s.\n\n%s", command->name, command->usage,
                   command->summary, command->help);
        else
            run(call, command);
        return command;
    }
    return NULL;
}

int main(int count, char **arguments)
{
    static const int codes[] = {
        [FAILURE_NONE] = EX_OK,
        [FAILURE_USAGE] = EX_USAGE,
        [FAILURE_DATA] = EX_DATAERR,
        [FAILURE_MISSING] = EX_NOINPUT,
        [FAILURE_CREATE] = EX_CANTCREAT,
        [FAILURE_CONFIG] = EX_CONFIG,
        [FAILURE_TEMPORARY] = EX_TEMPFAIL,
    };
    /* All that Herald writes holds reply keys or sealed orders. */
    umask(077);
    signal(SIGPIPE, SIG_IGN);
    Arena *arena = arena_new();
    Failure failure = {.arena = arena};
    Call call = {.arena = arena, .home = default_home(arena), .failure = &failure};
    const Command *command = dispatch(&call, count, arguments);
    int code = codes[failure.kind];
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("herald: standard output");
        code = code ? code : EX_IOERR;
    }
    if (failed(&failure))
        fprintf(stderr, "herald: %s\n", failure.message);
    if (failure.kind == FAILURE_USAGE && command)
        fprintf(stderr, "usage: herald %s %s\n", command->name, command->usage);
    arena_free(arena);
    return code;
}
