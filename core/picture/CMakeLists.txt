add_core_module(picture
    SOURCES
        canvas.cpp cell_grid.cpp forecast_plots.cpp highlight.cpp
        hpl_pictures.cpp learning_plots.cpp model_plots.cpp node_trees.cpp
        overlay.cpp plot.cpp plot_picture.cpp svg.cpp theme.cpp winner_map.cpp
        node/cards.cpp node/cpu_blocks.cpp node/device_trees.cpp node/gpu_links.cpp node/node_picture.cpp
    USES base topology collectives forecast affinity hpl learning advice)
# Each drawing has its own margin, gap and width.
set_target_properties(clustertune_picture PROPERTIES UNITY_BUILD OFF)
