add_core_module(forecast
    SOURCES basis.cpp calibration.cpp debug_log.cpp fitting.cpp forecast.cpp log_reader.cpp measured_tuner.cpp
    USES base catalogue topology collectives)
