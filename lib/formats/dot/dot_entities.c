/* The character entities of HTML 4, which Graphviz decodes in labels but offers no public call for.
 */
#include "dot_parse.h"

#include "base/utf8.h"

#include <stdlib.h>

/* Names for the code points from `first` on, each with a space after it. */
static const struct entity_run {
    uint32_t first;
    const char *names;
} RUNS[] = {
    /* clang-format off */
    {0xA0,
     "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
     "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
     "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml "
     "Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave "
     "Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil "
     "egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde "
     "ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml "},
    {0x391,
     "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho "
     "- Sigma Tau Upsilon Phi Chi Psi Omega "},
    {0x3B1,
     "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
     "sigmaf sigma tau upsilon phi chi psi omega "},
    {0x2190,
     "larr uarr rarr darr harr "},
    {0x21D0,
     "lArr uArr rArr dArr hArr "},
    {0x22, "quot "}, {0x26, "amp "}, {0x3C, "lt "}, {0x3E, "gt "}, {0x152, "OElig "},
    {0x153, "oelig "}, {0x160, "Scaron "}, {0x161, "scaron "}, {0x178, "Yuml "}, {0x192, "fnof "},
    {0x2C6, "circ "}, {0x2DC, "tilde "}, {0x3D1, "thetasym "}, {0x3D2, "upsih "}, {0x3D6, "piv "},
    {0x2002, "ensp "}, {0x2003, "emsp "}, {0x2009, "thinsp "}, {0x200C, "zwnj "}, {0x200D, "zwj "},
    {0x200E, "lrm "}, {0x200F, "rlm "}, {0x2013, "ndash "}, {0x2014, "mdash "}, {0x2018, "lsquo "},
    {0x2019, "rsquo "}, {0x201A, "sbquo "}, {0x201C, "ldquo "}, {0x201D, "rdquo "},
    {0x201E, "bdquo "}, {0x2020, "dagger "}, {0x2021, "Dagger "}, {0x2022, "bull "},
    {0x2026, "hellip "}, {0x2030, "permil "}, {0x2032, "prime "}, {0x2033, "Prime "},
    {0x2039, "lsaquo "}, {0x203A, "rsaquo "}, {0x203E, "oline "}, {0x2044, "frasl "},
    {0x20AC, "euro "}, {0x2111, "image "}, {0x2118, "weierp "}, {0x211C, "real "},
    {0x2122, "trade "}, {0x2135, "alefsym "}, {0x21B5, "crarr "}, {0x2200, "forall "},
    {0x2202, "part "}, {0x2203, "exist "}, {0x2205, "empty "}, {0x2207, "nabla "},
    {0x2208, "isin "}, {0x2209, "notin "}, {0x220B, "ni "}, {0x220F, "prod "}, {0x2211, "sum "},
    {0x2212, "minus "}, {0x2217, "lowast "}, {0x221A, "radic "}, {0x221D, "prop "},
    {0x221E, "infin "}, {0x2220, "ang "}, {0x2227, "and "}, {0x2228, "or "}, {0x2229, "cap "},
    {0x222A, "cup "}, {0x222B, "int "}, {0x2234, "there4 "}, {0x223C, "sim "}, {0x2245, "cong "},
    {0x2248, "asymp "}, {0x2260, "ne "}, {0x2261, "equiv "}, {0x2264, "le "}, {0x2265, "ge "},
    {0x2282, "sub "}, {0x2283, "sup "}, {0x2284, "nsub "}, {0x2286, "sube "}, {0x2287, "supe "},
    {0x2295, "oplus "}, {0x2297, "otimes "}, {0x22A5, "perp "}, {0x22C5, "sdot "},
    {0x2308, "lceil "}, {0x2309, "rceil "}, {0x230A, "lfloor "}, {0x230B, "rfloor "},
    {0x2329, "lang "}, {0x232A, "rang "}, {0x25CA, "loz "}, {0x2660, "spades "},
    {0x2663, "clubs "}, {0x2665, "hearts "}, {0x2666, "diams "}, {0x27, "apos "}
    /* clang-format on */
};

static uint32_t code_of_name(const char *name, size_t length)
{
    for (const struct entity_run *run = RUNS; run < RUNS + COUNT_OF(RUNS); run++) {
        uint32_t code = run->first;
        for (const char *at = run->names; *at; at = strchr(at, ' ') + 1, code++)
            if (strncmp(at, name, length) == 0 && at[length] == ' ') return code;
    }
    return 0;
}

static uint32_t code_of_number(const char *digits, const char *end)
{
    const bool hexadecimal = *digits == 'x' || *digits == 'X';
    char *stop = NULL;
    const unsigned long code = strtoul(digits + hexadecimal, &stop, hexadecimal ? 16 : 10);
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return stop == end && code <= 0x10FFFF && !surrogate ? (uint32_t)code : 0;
}

size_t dot_decode_entity(const char *text, char character[5])
{
    const char *name = text + 1;
    const size_t length =
        strspn(name, "#0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (length == 0 || name[length] != ';') return 0;
    uint32_t code =
        *name == '#' ? code_of_number(name + 1, name + length) : code_of_name(name, length);
    if (code == 0) return 0;
    if (code == 0xA0) code = ' '; /* so that a name with a no-break space can be typed */

    character[utf8_put(code, character)] = '\0';
    return length + 2;
}
