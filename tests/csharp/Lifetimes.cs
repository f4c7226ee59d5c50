using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;
using Ferry;
using static Check;

static class Lifetimes
{
    static void Main() => RunAll(typeof(Lifetimes));

    // glibc's struct mallinfo2.
    [StructLayout(LayoutKind.Explicit, Size = 80)]
    struct MallocInfo
    {
        [FieldOffset(32)] public long Mapped;
        [FieldOffset(56)] public long InUse;
    }

    [DllImport("libc")]
    static extern MallocInfo mallinfo2();

    static long NativeBytes()
    {
        MallocInfo info = mallinfo2();
        return info.Mapped + info.InUse;
    }

    static void Collect()
    {
        for (int round = 0; round < 3; round++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }

    // Mono scans stacks conservatively, so only a thread that has ended surely holds nothing.
    static void OnAThread(Action work)
    {
        var thread = new Thread(() => work());
        thread.Start();
        thread.Join();
    }

    // The smallest object that could leak, a model, takes over 200 bytes.
    static void ExpectNoLeak(Action use, bool collect)
    {
        const int rounds = 500;
        Func<long> measure = () =>
        {
            Collect();
            long before = NativeBytes();
            OnAThread(() => { for (int i = 0; i < rounds; i++) use(); });
            if (collect) Collect();
            return NativeBytes() - before;
        };
        // The runtime allocates too, but only at first.
        That(Enumerable.Range(0, 4).Any(_ => measure() < rounds * 100), "nothing leaks");
    }

    static readonly byte[] file = Table.Build(Model.From(Examples.Bridge(1, 2, 5)));

    static IDisposable[] OpenAll(Puzzle<int> rules)
    {
        Model model = Model.From(rules);
        var table = new Table(model, file);
        var session = new Session(model, new SessionOptions { Table = table });
        return new IDisposable[] { model, table, session };
    }

    public static void AnyOrderOfDisposalFreesAll()
    {
        int[][] orders = new[] { "012", "021", "102", "120", "201", "210" }
            .Select(order => order.Select(digit => digit - '0').ToArray()).ToArray();
        int round = 0;
        ExpectNoLeak(() =>
        {
            IDisposable[] parts = OpenAll(Examples.Bridge(1, 2, 5));
            var session = (Session)parts[2];
            foreach (int index in orders[round++ % orders.Length])
            {
                parts[index].Dispose();
                parts[index].Dispose();
                if (index == 2) session = null;
                session?.Reset("0");
                if (session != null) Equal(8.0, session.Solve().Cost);
            }
        }, collect: false);
    }

    public static void ExceptionsLeakNothing()
    {
        int round = 0;
        ExpectNoLeak(() =>
        {
            int left = round++ % 12;
            Puzzle<int> rules = Examples.Bridge(1, 2, 5, 10);
            rules.Lost = state => left-- > 0 ? false : throw new InvalidDataException();
            using (Model model = Model.From(rules))
            {
                Throws<InvalidDataException>(() =>
                    { using (var s = new Session(model)) s.Solve(); });
                Throws<InvalidDataException>(() => Table.Build(model));
                Throws<InvalidDataException>(() => new Table(model, file));
            }
            Throws<FerryException>(() => Model.Bundled("river", "9P9D"));
        }, collect: false);
    }

    public static void WhatIsForgottenIsCollectedEvenIfTheRulesReferToIt() => ExpectNoLeak(() =>
    {
        IDisposable[] parts = null;
        Puzzle<int> rules = Examples.Bridge(1, 2, 5);
        rules.Lost = state => parts?.Length == 0;
        parts = OpenAll(rules);
    }, collect: true);

    public static void ASessionAloneKeepsItsRules()
    {
        Session session = null;
        OnAThread(() => session = (Session)OpenAll(Examples.Bridge(1, 2, 5))[2]);
        Collect();
        Equal(8.0, session.Solve().Cost);
    }

    public static void RulesMayDisposeOfTheirSession()
    {
        Session session = null;
        Puzzle<int> rules = Examples.Bridge(1, 2, 5, 10);
        rules.Lost = state => { session?.Dispose(); GC.Collect(); return false; };
        using (Model model = Model.From(rules)) session = new Session(model);
        Equal(true, session.Step(new Budget()));
        Throws<ObjectDisposedException>(() => session.Step(new Budget()));
    }

    public static void EveryMemberOfAClosedSessionThrows()
    {
        Model<int> model = Model.From(Examples.Bridge(1, 2, 5));
        var table = new Table(model, file);
        var session = new Session<int>(model);
        Answer answer = session.Solve();
        session.Dispose();
        Equal("1→", answer.Move.Name.Substring(0, 2));
        foreach (var method in session.GetType().GetMethods())
        {
            if (method.DeclaringType == typeof(object) || method.Name == "Dispose") continue;
            object[] arguments = method.GetParameters().Select(parameter => parameter.ParameterType)
                .Select(type => type == typeof(string) ? "0"
                        : type == typeof(Move) ? answer.Move : Activator.CreateInstance(type))
                .ToArray();
            Exception thrown = Throws<System.Reflection.TargetInvocationException>(
                () => method.Invoke(session, arguments)).InnerException;
            That(thrown is ObjectDisposedException, $"{method} throws that, and not {thrown}");
        }
        table.Dispose();
        Throws<ObjectDisposedException>(() =>
            new Session(model, new SessionOptions { Table = table }));
        model.Dispose();
        Throws<ObjectDisposedException>(() => new Session(model));
        Throws<ObjectDisposedException>(() => new Table(model, file));
        Throws<ObjectDisposedException>(() => Table.Build(model));
    }

    public static void ThreadsShareAModel()
    {
        Model model = Model.From(Examples.Bridge(1, 3, 6, 8, 12));
        Parallel.For(0, 100, _ =>
        {
            using (var session = new Session(model, new SessionOptions { Threads = 2 }))
                Equal(29.0, session.Solve().Cost);
        });
    }
}
