# shellcheck shell=bash
# A table as a C# class, in a version of the language that every Unity accepts.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/source/common.sh"

cat >main.cs <<'END'
using System;
using System.IO;
using System.Text;

static class Program
{
    static int Main()
    {
        var utf8 = new UTF8Encoding(false);
        var states = new StreamReader(Console.OpenStandardInput(), utf8).ReadToEnd().Split('\0');
        using (var output = new StreamWriter(Console.OpenStandardOutput(), utf8))
            for (int i = 0; i < states.Length - 1; i++)
                output.Write((Hints.Lookup(states[i]) ?? "none") + "\0");
        return Hints.Lookup(null) == null ? 0 : 1;
    }
}
END

look_up() {
    mcs -langversion:4 -warn:4 -warnaserror main.cs hints.cs -out:main.exe >&2
    mono main.exe
}

check_small_tables cs
check_model cs tiles:size=3x3

for name in class lookup Count load system 8-puzzle; do
    expect_exit 0 "$FERRY" table river -o "$name.cs"
    expect_exit 0 mcs -warnaserror -target:library -out:named.dll "$name.cs"
done

# 3^13 - 1 states of 13 letters are more than an assembly can hold.
expect_exit 3 "$FERRY" table hanoi:discs=13 -o large.cs
expect_text err "as .json instead"
[[ ! -e large.cs ]] || fail "a refused table was written"
