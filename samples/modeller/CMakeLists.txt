# Builds a copy of this folder against an installed Lamina.
cmake_minimum_required(VERSION 3.16)
project(modeller CXX)

find_package(Lamina REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS OpenGLWidgets)
# Open CASCADE's own CMake package needs all its toolkits to be installed.
find_path(OCCT_HEADERS TopoDS_Shape.hxx PATH_SUFFIXES opencascade REQUIRED)

add_executable(lamina-modeller design.cpp main.cpp modeller.cpp sketch.cpp)
target_include_directories(lamina-modeller SYSTEM PRIVATE ${OCCT_HEADERS})
target_link_libraries(lamina-modeller Lamina::occt Lamina::qt Qt6::OpenGLWidgets
  TKernel TKMath TKG2d TKG3d TKGeomBase TKBRep TKTopAlgo TKMesh TKPrim TKShHealing TKBO TKFillet
  TKCDF TKLCAF TKXCAF)
