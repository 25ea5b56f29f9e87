add_core_module(collectives
    SOURCES
        base_routes.cpp channel_links.cpp domain_routes.cpp entries.cpp explanation.cpp graph_builder.cpp joining.cpp
        latency.cpp link_graph.cpp packing_problem.cpp plan.cpp plan_checks.cpp plan_steps.cpp predict.cpp router.cpp
        tuning_table.cpp variables.cpp
        best/best_rings.cpp best/equal_rings.cpp best/ring_program.cpp best/tours.cpp
        exports/export.cpp exports/graph_file.cpp exports/topo_expl.cpp
        nccl/choice.cpp nccl/communicator.cpp nccl/cost_table.cpp nccl/graphs.cpp nccl/predict.cpp nccl/routes.cpp
        nccl/settings.cpp
        rccl/channels.cpp rccl/choice.cpp rccl/cost_table.cpp rccl/graphs.cpp rccl/predict.cpp rccl/presets.cpp
        rccl/routes.cpp rccl/settings.cpp
        search/bound.cpp search/graph_search.cpp search/packer.cpp search/problem.cpp
    USES base catalogue topology
    LIBRARIES ${GLPK_LIBRARY} pugixml::pugixml)
target_include_directories(clustertune_collectives SYSTEM PRIVATE ${GLPK_INCLUDE_DIR})
