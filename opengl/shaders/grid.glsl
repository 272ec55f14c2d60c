// Two triangles in an image of one pixel, which stop 1/256 of it short of its centre on either side.

#if VERTEX
void main() {
    float side = gl_VertexID < 3 ? -1.0 : 1.0;
    int corner = gl_VertexID % 3;
    gl_Position = vec4(side * (corner == 1 ? 1.0 : 1.0 / 128.0), float(corner - 1), 0.5, 1.0);
}
#else
layout(location = 0) out vec4 first_output;

void main() {
    first_output = vec4(1.0);
}
#endif
