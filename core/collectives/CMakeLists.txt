add_core_module(collectives
    SOURCES
        base_routes.cpp domain_routes.cpp joining.cpp link_graph.cpp plan.cpp predict.cpp tuning_table.cpp
        nccl/choice.cpp nccl/communicator.cpp nccl/cost_table.cpp nccl/graphs.cpp nccl/link_graph.cpp
        nccl/packing_problem.cpp nccl/predict.cpp nccl/routes.cpp nccl/settings.cpp
        search/bound.cpp search/graph_search.cpp search/packer.cpp search/problem.cpp
    USES base catalogue topology)
