// Fills in the {{marks}} of assets/page.html.
#include "page/page.h"

#include "page/table.h"
#include "report/words/phrases.h"

// The Makefile spells the files of assets/ out as lists of bytes.
static const unsigned char page_html[] = {
#include "page/html.inc"
    0};
static const unsigned char page_style[] = {
#include "page/style.inc"
    0};
static const unsigned char page_script[] = {
#include "page/script.inc"
    0};

// Empties `text` into `out`, with `less` for each < and `ampersand` for each &.
static void write_without_markup(Writer *out, Writer *text, const char *less, const char *ampersand) {
    const char *rest = writer_text(text);
    if (!rest) {
        out->error = text->error;
        return;
    }
    for (size_t plain; rest[plain = strcspn(rest, "<&")]; rest += plain + 1) {
        write_bytes(out, rest, plain);
        write_text(out, rest[plain] == '<' ? less : ampersand);
    }
    write_text(out, rest);
}

static bool is_mark(const char *text, const char *mark) {
    return strncmp(text, mark, strlen(mark)) == 0;
}

static void fill_in(Writer *out, const PageData *page, const char *mark) {
    Writer text = writer_to_memory(out->arena);
    if (is_mark(mark, "{{name}}")) {
        write_prose(&text, page->puzzle->name, strlen(page->puzzle->name));
        write_without_markup(out, &text, "&lt;", "&amp;");
    } else if (is_mark(mark, "{{table}}")) {
        write_page_table(&text, page);
        write_without_markup(out, &text, "\\u003c", "&");
    } else {
        write_text(out, (const char *)(is_mark(mark, "{{style}}") ? page_style : page_script));
    }
}

void write_page(Writer *out, const PageData *page) {
    const char *rest = (const char *)page_html;
    for (const char *mark; (mark = strstr(rest, "{{")); rest = strstr(mark, "}}") + 2) {
        write_bytes(out, rest, (size_t)(mark - rest));
        fill_in(out, page, mark);
    }
    write_text(out, rest);
}
