// The half of a session that thinks. Session.cs follows the player.
using System;
using System.Threading;
using Ferry.Interop;
using static Ferry.Interop.Native;

namespace Ferry
{
    public unsafe partial class Session
    {
        Ask ask;
        Skill skill;
        Answer answer; // null until it is read, so that steps make no garbage

        /// <summary>What steps work out from now on. Setting it also resumes after Cancel.
        /// </summary>
        public Ask Ask
        {
            get { using (new Call(Handle)) return ask; }
            set { using (Call call = Change()) ferry_session_ask(call.Pointer, ask = value); }
        }

        /// <summary>In a game, a change drops the search and the answer.</summary>
        public Skill Skill
        {
            get { using (new Call(Handle)) return skill; }
            set
            {
                using (Call call = Change())
                    call.Check(ferry_session_set_skill(call.Pointer, value, out var error),
                               ref error);
                skill = value;
            }
        }

        /// <summary>From now on a puzzle's search stops at a plan that costs at most this much.
        /// 0 asks for the cheapest again.</summary>
        public void SetWithin(double cost)
        {
            using (Call call = Change())
                call.Check(ferry_session_set_within(call.Pointer, cost, out var error), ref error);
        }

        /// <summary>The best that is known so far.</summary>
        public Answer Answer
        {
            get { using (var call = new Call(Handle)) return answer ?? (answer = Read(call)); }
        }

        /// <summary>Works until done or out of budget. The work carries over to the next step.
        /// </summary>
        /// <returns>Whether the answer is finished.</returns>
        public bool Step(Budget budget)
        {
            if (budget.Nodes < 0 || !(budget.Seconds >= 0))
                throw new ArgumentOutOfRangeException(nameof(budget), "a limit must be 0 or more");
            var raw = new ferry_budget
            {
                size = sizeof(ferry_budget),
                nodes = budget.Nodes,
                seconds = budget.Seconds,
            };
            using (Call call = Change())
            {
                ErrorCode code = ferry_session_step(call.Pointer, ref raw, out var error);
                call.ThrowHeld();
                call.Check(code, ref error);
                return ferry_session_answer(call.Pointer)->finished != 0;
            }
        }

        /// <summary>Blocks until the answer is finished. Cancelling keeps the work done.</summary>
        public Answer Solve(CancellationToken cancellation = default(CancellationToken))
        {
            var slice = new Budget { Seconds = cancellation.CanBeCanceled ? 0.05 : 0 };
            do cancellation.ThrowIfCancellationRequested();
            while (!Step(slice));
            return Answer;
        }

        /// <summary>Frees the search, and keeps the answer so far. Steps then do nothing until the
        /// player moves or Ask is set. To pause instead, just stop stepping.</summary>
        public void Cancel()
        {
            using (Call call = Change()) ferry_session_cancel(call.Pointer);
        }

        // A call that may outdate the answer.
        Call Change()
        {
            var call = new Call(Handle);
            answer = null;
            return call;
        }

        static Answer Read(Call call)
        {
            ferry_answer raw = *ferry_session_answer(call.Pointer);
            var plan = new Move[raw.plan_length];
            for (int i = 0; i < plan.Length; i++)
            {
                IntPtr name = ferry_session_plan_name(call.Pointer, i, out var error);
                plan[i] = new Move(((int*)raw.plan)[i], Utf8.Decode(call.Check(name, ref error)));
            }
            var grades = new Outcome[raw.grade_count];
            for (int i = 0; i < grades.Length; i++)
            {
                ferry_answer grade = *ferry_session_grade(call.Pointer, i);
                grades[i] = new Outcome(grade, Named(call, grade.move));
            }
            return new Answer(raw, raw.has_move != 0 ? Named(call, raw.move) : null,
                              raw.has_guess != 0 ? Named(call, raw.guess) : null, plan, grades);
        }
    }
}
