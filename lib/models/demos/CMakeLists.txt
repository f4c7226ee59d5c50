target_sources(ferry_models_objects PRIVATE
    duel/board.c duel/combat.c duel/duel.c duel/evaluate.c duel/fighter.c duel/figures.c
    duel/notation.c duel/phases.c duel/report.c duel/script.c duel/turns.c duel/weights.c
    skirmish/battle.c skirmish/evaluate.c skirmish/figures.c skirmish/generate.c skirmish/grudge.c
    skirmish/notation.c skirmish/path.c skirmish/picture.c skirmish/report.c skirmish/scenario.c
    skirmish/scoring.c skirmish/skirmish.c skirmish/tactics.c soccer/ball_skills.c
    soccer/figures.c soccer/geometry.c soccer/human.c soccer/notation.c soccer/picture.c
    soccer/plan.c soccer/play.c soccer/player.c soccer/report.c soccer/script.c soccer/soccer.c)
