// Arguments are read in one pass and judged afterwards, once the command is known. Reading goes on
// past a mistake, so that --format and --color still shape the complaint about it.
#include "cli/arguments.h"

#include "base/spelling.h"
#include "cli/help.h"
#include "cli/values.h"

#include <getopt.h>
#include <limits.h>
#include <strings.h>
#include <sys/stat.h>

enum { FIRST_LONG_CODE = 256, DEFAULT_SECONDS = 60 };

typedef struct {
    Arena *arena;
    Options *options;
    VECTOR(const char *) operands;
    VECTOR(Override) defines;
    bool is_given[OPTION_COUNT];
    bool has_format;
    Writer complaint; // the first one
    Writer later_complaints;
} ArgumentReader;

static bool has_complained(const ArgumentReader *reader) {
    return reader->complaint.buffer.count > 0;
}

static Writer *complain(ArgumentReader *reader) {
    return has_complained(reader) ? &reader->later_complaints : &reader->complaint;
}

static bool read_choice(const char *text, const char *const *names, unsigned count, unsigned *choice) {
    for (unsigned i = 0; i < count; i++) {
        if (strcasecmp(text, names[i]) == 0) {
            *choice = i;
            return true;
        }
    }
    return false;
}

static bool read_define(ArgumentReader *reader, const char *text) {
    const char *equals = strchr(text, '=');
    if (!equals || equals == text || equals[1] == '\0')
        return false;
    const char *name = arena_text(reader->arena, text, (size_t)(equals - text));
    return name && PUSH(reader->arena, &reader->defines, (Override){.name = name, .value = equals + 1});
}

// Returns NULL, or what the option wants instead.
static const char *read_value(ArgumentReader *reader, const OptionSpec *option, const char *text) {
    static const char *const colors[] = {"auto", "always", "never"};
    void *field = (char *)reader->options + option->field;
    uint64_t count = 0;
    switch (option->kind) {
    case VALUE_NONE:
        *(bool *)field = true;
        return NULL;
    case VALUE_DEFINE:
        return read_define(reader, text) ? NULL : "NAME=VALUE, such as n=4";
    case VALUE_FORMAT:
        reader->has_format = true;
        if (!read_choice(text, format_names, FORMAT_COUNT, field))
            *(Format *)field = FORMAT_COUNT;
        return NULL;
    case VALUE_PATH:
        *(const char **)field = strcmp(text, "-") == 0 ? NULL : text;
        return *text ? NULL : "the name of a file";
    case VALUE_SECONDS:
        reader->options->has_timeout = true;
        return read_seconds(text, field) ? NULL : "a number of seconds, such as 2.5, or 0 for no limit";
    case VALUE_SIZE:
        return read_size(text, field) ? NULL : "a size, such as 512M or 2G";
    case VALUE_COLOR:
        return read_choice(text, colors, COLOR_NEVER + 1, field) ? NULL : "auto, always or never";
    default:
        if (!read_count(text, &count))
            return "a whole number, 1 or more";
        if (option->kind == VALUE_THREADS)
            *(unsigned *)field = count < UINT_MAX ? (unsigned)count : UINT_MAX;
        else
            *(uint64_t *)field = count;
        return NULL;
    }
}

static int code_of(const OptionSpec *option) {
    return option->letter ? option->letter : FIRST_LONG_CODE + (int)(option - option_table);
}

static const OptionSpec *option_with_code(int code) {
    for (const OptionSpec *option = option_table; option < option_table + OPTION_COUNT; option++)
        if (code_of(option) == code)
            return option;
    return NULL;
}

static void complain_of_unknown_option(ArgumentReader *reader, const char *argument) {
    Writer *out = complain(reader);
    if (optopt) {
        write_format(out, "there is no option -%c", optopt);
        return;
    }
    const char *name = arena_text(reader->arena, argument + 2, strcspn(argument + 2, "="));
    if (!name)
        return;
    Nearest nearest = nearest_to(slice_of(name));
    for (size_t i = 0; i < OPTION_COUNT; i++)
        consider(&nearest, slice_of(option_table[i].name));
    write_format(out, "there is no option --%s", name);
    if (nearest.best.text)
        write_format(out, "; did you mean --%s?", nearest.best.text);
}

static void take_option(ArgumentReader *reader, int code, const char *argument) {
    const OptionSpec *option = option_with_code(code == '?' || code == ':' ? optopt : code);
    if (!option) {
        complain_of_unknown_option(reader, argument);
    } else if (code == ':') {
        write_format(complain(reader), "%s needs a value: %s %s", argument, argument, option->value_name);
    } else if (code == '?') {
        write_format(complain(reader), "--%s takes no value", option->name);
    } else {
        reader->is_given[option - option_table] = true;
        const char *wanted = read_value(reader, option, optarg);
        if (wanted && option->letter)
            write_format(complain(reader), "-%c wants %s, not '%s'", option->letter, wanted, optarg);
        else if (wanted)
            write_format(complain(reader), "--%s wants %s, not '%s'", option->name, wanted, optarg);
    }
}

static void read_arguments(ArgumentReader *reader, int argc, char **argv) {
    struct option long_options[OPTION_COUNT + 1] = {0};
    // The + keeps getopt from reordering the arguments, and the : keeps it quiet.
    char letters[2 * OPTION_COUNT + 3] = "+:", *end = letters + 2;
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        const OptionSpec *option = &option_table[i];
        long_options[i] = (struct option){option->name, option->kind != VALUE_NONE, NULL, code_of(option)};
        if (option->letter)
            *end++ = option->letter;
        if (option->letter && option->kind != VALUE_NONE)
            *end++ = ':';
    }
    // C libraries differ over operands, and POSIXLY_CORRECT has a say too, so getopt is shown none.
    for (optind = 1; optind < argc && strcmp(argv[optind], "--") != 0;) {
        const char *argument = argv[optind];
        if (argument[0] == '-' && argument[1] != '\0') {
            optopt = 0;
            take_option(reader, getopt_long(argc, argv, letters, long_options, NULL), argument);
        } else {
            (void)PUSH(reader->arena, &reader->operands, argument);
            optind++;
        }
    }
    for (int i = optind + 1; i < argc; i++)
        (void)PUSH(reader->arena, &reader->operands, argv[i]);
}

static const Command *take_named_command(Options *options) {
    for (size_t i = 0; i < COMMAND_COUNT && options->operand_count > 0; i++) {
        if (strcmp(options->operands[0], command_table[i].name) == 0) {
            options->operands++;
            options->operand_count--;
            return &command_table[i];
        }
    }
    return NULL;
}

static const Command *imply_command(ArgumentReader *reader) {
    const char *first = reader->options->operands[0];
    struct stat status;
    bool exists = stat(first, &status) == 0;
    if (!exists && !strpbrk(first, "./") && strcmp(first, "-") != 0) {
        Nearest nearest = nearest_to(slice_of(first));
        for (size_t i = 0; i < COMMAND_COUNT; i++)
            consider(&nearest, slice_of(command_table[i].name));
        Writer *out = complain(reader);
        write_format(out, "there is no command or file named '%s'", first);
        if (nearest.best.text)
            write_format(out, "; did you mean '%s'?", nearest.best.text);
    }
    bool is_batch = reader->options->operand_count > 1 || (exists && S_ISDIR(status.st_mode));
    return &command_table[is_batch ? CHECK : SOLVE];
}

static void judge_options(ArgumentReader *reader, const Command *command) {
    Options *options = reader->options;
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (reader->is_given[i] && !command_takes(command, &option_table[i])) {
            Writer *out = complain(reader);
            write_format(out, "--%s does not apply to %s, only to ", option_table[i].name, command->name);
            write_commands_taking(out, &option_table[i], "and");
        }
    }
    if (reader->has_format && !(command->formats >> options->format & 1)) {
        Writer *out = complain(reader);
        write_format(out, "for %s, --format must be ", command->name);
        write_choices(out, format_names, command->formats, "or");
    }
    if (options->limit > 0 && !options->all)
        write_text(complain(reader), "--limit applies only with --all");
    if (options->all && options->no_plan)
        write_text(complain(reader),
                   "--all lists plans and --no-plan leaves them out; to count them, use --count");
}

static void judge_operands(ArgumentReader *reader, const Command *command) {
    const Options *options = reader->options;
    if (options->operand_count < command->least_operands)
        write_format(complain(reader), "%s needs %s", command->name, command->operands);
    if (options->operand_count > command->most_operands)
        write_format(complain(reader), "%s takes only %s, so '%s' is one too many", command->name,
                     command->operands, options->operands[command->most_operands]);
}

static void settle_command(ArgumentReader *reader) {
    Options *options = reader->options;
    options->command = take_named_command(options);
    if (!options->command && options->operand_count > 0 && strcmp(options->operands[0], "help") == 0) {
        options->help = true;
        options->operands++;
        options->operand_count--;
        options->command = take_named_command(options);
    }
    if (options->help || options->version)
        return;
    if (!options->command && options->operand_count == 0) {
        write_text(complain(reader), "name a rule file to solve, or a folder of them to check");
        return;
    }
    if (!options->command)
        options->command = imply_command(reader);
    judge_options(reader, options->command);
    judge_operands(reader, options->command);
    if (!reader->has_format)
        options->format = (Format)__builtin_ctz(options->command->formats);
    if (!options->has_timeout && options->command != &command_table[SOLVE])
        options->timeout = DEFAULT_SECONDS;
}

bool options_read(Arena *arena, int argc, char **argv, Options *options, const char **complaint) {
    ArgumentReader reader = {.arena = arena,
                             .options = options,
                             .complaint = writer_to_memory(arena),
                             .later_complaints = writer_to_memory(arena)};
    read_arguments(&reader, argc, argv);
    options->operands = reader.operands.items;
    options->operand_count = reader.operands.count;
    options->defines = (Overrides){reader.defines.items, reader.defines.count};
    settle_command(&reader);
    if (budget_stopped(arena->budget))
        return false;
    *complaint = has_complained(&reader) ? writer_text(&reader.complaint) : NULL;
    return !has_complained(&reader);
}
