#include "fonts.h"

#include <fontconfig/fontconfig.h>
#include <string.h>

/* The first range that holds a character decides. Those with no font are never drawn. */
static const struct script {
    FcChar32 first, last;
    const char *font, *package;
} scripts[] = {
    {0x0000, 0x00A0, NULL, NULL}, /* ASCII, which every font has, and controls */
    {0x200B, 0x200F, NULL, NULL}, /* joiners and marks of direction */
    {0x2028, 0x202E, NULL, NULL},
    {0x2060, 0x206F, NULL, NULL},
    {0xFE00, 0xFE0F, NULL, NULL}, /* variation selectors */
    {0xFEFF, 0xFEFF, NULL, NULL},
    {0xE0000, 0xE01EF, NULL, NULL},
    {0x00A1, 0x052F, "DejaVu Sans", "fonts-dejavu-core"},
    {0x2000, 0x2BFF, "DejaVu Sans", "fonts-dejavu-core"},
    {0x2E80, 0xD7FF, "WenQuanYi Micro Hei", "fonts-wqy-microhei"},
    {0xFF00, 0xFFEF, "WenQuanYi Micro Hei", "fonts-wqy-microhei"},
    {0x1F000, 0x1FAFF, "Noto Color Emoji", "fonts-noto-color-emoji"},
    {0x0000, UINT32_MAX, "Noto", "fonts-noto"},
};

static const struct script *script_of(FcChar32 character)
{
    const struct script *script = scripts;
    while (character < script->first || character > script->last) script++;
    return script;
}

static bool some_font_has(FcChar32 character)
{
    const FcFontSet *fonts = FcConfigGetFonts(NULL, FcSetSystem);
    for (int i = 0; fonts && i < fonts->nfont; i++) {
        FcCharSet *covered = NULL;
        if (FcPatternGetCharSet(fonts->fonts[i], FC_CHARSET, 0, &covered) == FcResultMatch &&
            FcCharSetHasChar(covered, character))
            return true;
    }
    return false;
}

void fonts_check(render_job *job, const char *text)
{
    if (job->options.format != FERRY_FORMAT_PNG && job->options.format != FERRY_FORMAT_PDF) return;
    for (int left = (int)strlen(text), size = 0; left > 0; text += size, left -= size) {
        FcChar32 character = 0;
        size = FcUtf8ToUcs4((const FcChar8 *)text, &character, left);
        if (size <= 0) return;
        const struct script *script = script_of(character);
        if (!script->font || some_font_has(character)) continue;
        job_fail(job, FERRY_SYSTEM,
                 "no installed font has \"%.*s\" (U+%04X); install one such as %s (Debian's %s), "
                 "or write SVG, which uses the viewer's fonts",
                 size, text, (unsigned)character, script->font, script->package);
        return;
    }
}
