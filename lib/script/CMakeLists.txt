target_sources(ferry_ferry_objects PRIVATE
    agent.c character.c choice.c greedy.c scores.c scripted_side.c)
