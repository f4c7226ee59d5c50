target_sources(ferry_ferry_objects PRIVATE
    check.c claims.c cycles.c hints.c identity.c problems.c purity.c sample.c scripts.c)
