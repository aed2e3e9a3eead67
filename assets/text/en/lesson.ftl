lesson-fault-order = “{ $text }” should be a fighter, a colon and a choice, as in “Barley: attack Skarn”.
lesson-fault-face = “{ $text }” is not the face of a die. Write a number, skull or star.
lesson-fault-roll = { $fighter } rolls { $dice } here, which cannot show “{ $text }”.
lesson-fault-no-dice = The battle never gets this far: { $fighter } must roll first, and no dice are left.
lesson-fault-never = { $fighter } is never offered “{ $text }” at this point of the battle. An order reads like “Barley: attack Skarn”.
lesson-fault-spare = Nobody ever rolls the dice “{ $text }”.
lesson-fault-count = To ask whether an event happens, or how often, name the event that the battle waits before.
lesson-fault-no-event = No “{ $event }” event follows the step before. Are a choice or some dice missing?
lesson-fault-one-act = A question needs exactly one of choose, predict and may. A step with none of them has only its say.
lesson-fault-number = The answer to this question is a number, and “{ $text }” is not one.
lesson-fault-untrue = The lesson answers “{ $answer }”, but the battle gives “{ $truth }”.
lesson-fault-right = { $text } is listed as wrong, but it is the right answer.
lesson-fault-wrong = A question needs from 1 to { $most } wrong answers, each with its explanation.
lesson-fault-not-for-choose = This key belongs to a question, not to a step with choose.
lesson-fault-late = This choice comes up before the step above is over. Swap the two steps.
lesson-checked = { $file }: a valid lesson ({ $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }), and the battle bears out every answer.
lesson-answer-yes = Yes
lesson-answer-no = No
lesson-answer-none = None
lesson-outcome-move = A hit, and the move works
lesson-outcome-hit = A plain hit
lesson-outcome-fended = Kept off by reach
lesson-outcome-miss = A miss, no more
lesson-outcome-answer = A miss, and the answer works
lesson-not-that = That is “{ $chosen }”. The rules allow it, but this step is about “{ $wanted }”.
lesson-not-them = This step is only about { $fighter }. The others are back as they were.
lesson-right = Right: { $answer }
lesson-chosen = Done: { $answer }
lesson-step = Step { $number } of { $steps }
lesson-rule = Rule { $rule }
lesson-ruling = Our ruling
lesson-ruling-about = Some of this step is our own decision, and is not in the tabletop rules. The rulebook marks which part.
lesson-your-answer = Your answer
lesson-dice = { $fighter } will roll
lesson-continue = Continue
lesson-back = Back
lesson-back-tip = Ask the step before again. Key: Page Up
lesson-skip = Skip
lesson-skip-tip = Go on without answering. Key: Page Down
lesson-not-quite = Not quite
lesson-no-question = Nothing to answer here.
lesson-finished = Lesson finished
lesson-skipped = { $skipped ->
        [one] One step was skipped
       *[other] { $skipped } steps were skipped
    }, so the lesson is not ticked off.
lesson-slips = { $slips ->
        [0] Right first time at every step.
        [one] One step took a second try.
       *[other] { $slips } steps took a second try.
    }
lesson-next = Next lesson
lesson-again = Start the lesson again
lesson-own = Your own
lesson-tally = { $done } of { $lessons } finished. Each takes two or three minutes.
lesson-offer-title = Welcome
lesson-offer-campaign = Start the campaign
lesson-offer = New here? The campaign brings in one idea at a time, and takes about an hour. The lessons go through the rules die by die, and the first takes two minutes.
lesson-offer-yes = Start the first lesson
lesson-offer-no = Not now
lesson-leave = Leave the lesson
lesson-own-about = Lessons that you or a teacher put in the folder “lessons”.
