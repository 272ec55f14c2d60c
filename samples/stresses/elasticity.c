/* The stiffness of each element is integrated at 27 Gauss points, and added to a matrix whose rows
 * start at their first entry that is not zero. Cholesky's method solves that in place. */
#include "elasticity.h"

#include <math.h>
#include <stdlib.h>

enum { NODES = HEXAHEDRON_NODES };

const int hexahedron_nodes[NODES][3] = {
    {-1, -1, -1}, {1, -1, -1}, {1, 1, -1},  {-1, 1, -1}, {-1, -1, 1}, {1, -1, 1}, {1, 1, 1},
    {-1, 1, 1},   {0, -1, -1}, {1, 0, -1},  {0, 1, -1},  {-1, 0, -1}, {0, -1, 1}, {1, 0, 1},
    {0, 1, 1},    {-1, 0, 1},  {-1, -1, 0}, {1, -1, 0},  {1, 1, 0},   {-1, 1, 0}};

/* The lower triangle of a symmetric matrix. Entry (i, j) is entries[ends[i] - (i - j)]. */
typedef struct skyline {
    size_t size;
    size_t *firsts, *ends;
    double *entries;
} skyline;

static double shape_function(int node, const double at[3]) {
    double product = 1;
    double sum = -2;
    for (int axis = 0; axis < 3; axis++) {
        const int side = hexahedron_nodes[node][axis];
        product *= side ? 1 + side * at[axis] : 1 - at[axis] * at[axis];
        sum += side * at[axis];
    }
    return node < 8 ? product * sum / 8 : product / 4;
}

/* A central difference is exact, as the function is quadratic along each axis. */
static double shape_slope(int node, const double at[3], int axis) {
    double before[] = {at[0], at[1], at[2]};
    double after[] = {at[0], at[1], at[2]};
    before[axis] -= 0.5;
    after[axis] += 0.5;
    return shape_function(node, after) - shape_function(node, before);
}

/* Gives the gradient of each shape function, and returns the volume per unit of the cube's. */
static double find_gradients(const model *m, const uint64_t *nodes, const double at[3],
                             double gradients[NODES][3]) {
    double slopes[NODES][3];
    lam_vec3 tangents[3] = {0};
    for (int i = 0; i < NODES; i++)
        for (int axis = 0; axis < 3; axis++) {
            slopes[i][axis] = shape_slope(i, at, axis);
            tangents[axis] = lam_vec3_add(tangents[axis],
                                          lam_vec3_scale(m->positions[nodes[i]], slopes[i][axis]));
        }
    const double volume = lam_vec3_dot(tangents[0], lam_vec3_cross(tangents[1], tangents[2]));
    for (int i = 0; i < NODES; i++) {
        lam_vec3 sum = {0};
        for (int axis = 0; axis < 3; axis++) {
            const lam_vec3 dual =
                lam_vec3_cross(tangents[(axis + 1) % 3], tangents[(axis + 2) % 3]);
            sum = lam_vec3_add(sum, lam_vec3_scale(dual, slopes[i][axis] / volume));
        }
        gradients[i][0] = sum.x;
        gradients[i][1] = sum.y;
        gradients[i][2] = sum.z;
    }
    return fabs(volume);
}

static double shear_modulus(const model *m) {
    return m->youngs_modulus / (2 + 2 * m->poissons_ratio);
}

static double *row_of(const skyline *k, size_t row) {
    return k->entries + k->ends[row] - row;
}

/* What the nodes a and b, with these gradients, add between them. */
static void add_coupling(skyline *k, const model *m, size_t a, size_t b, const double *of_a,
                         const double *of_b, double volume) {
    const double mu = shear_modulus(m);
    const double lambda = 2 * mu * m->poissons_ratio / (1 - 2 * m->poissons_ratio);
    const double dot = of_a[0] * of_b[0] + of_a[1] * of_b[1] + of_a[2] * of_b[2];
    for (size_t i = 0; i < 3; i++)
        for (size_t j = 0; j < 3 && 3 * b + j <= 3 * a + i; j++)
            row_of(k, 3 * a + i)[3 * b + j] +=
                volume * (lambda * of_a[i] * of_b[j] + mu * (of_a[j] * of_b[i] + (i == j) * dot));
}

static void add_element(skyline *k, const model *m, const uint64_t *nodes) {
    const double places[] = {-sqrt(0.6), 0, sqrt(0.6)};
    const double weights[] = {5.0 / 9, 8.0 / 9, 5.0 / 9};
    for (int point = 0; point < 27; point++) {
        const int i[] = {point % 3, point / 3 % 3, point / 9};
        double gradients[NODES][3];
        const double volume =
            weights[i[0]] * weights[i[1]] * weights[i[2]] *
            find_gradients(m, nodes, (double[]){places[i[0]], places[i[1]], places[i[2]]},
                           gradients);
        for (int a = 0; a < NODES; a++)
            for (int b = 0; b < NODES; b++)
                if (nodes[b] <= nodes[a] && !m->is_fixed[nodes[a]] && !m->is_fixed[nodes[b]])
                    add_coupling(k, m, nodes[a], nodes[b], gradients[a], gradients[b], volume);
    }
}

static void find_profile(skyline *k, const model *m) {
    for (size_t row = 0; row < k->size; row++)
        k->firsts[row] = row;
    for (size_t e = 0; e < m->element_count; e++) {
        size_t first = k->size;
        for (int i = 0; i < NODES; i++)
            first = 3 * m->elements[e][i] < first ? 3 * m->elements[e][i] : first;
        for (int i = 0; i < 3 * NODES; i++) {
            size_t *own = &k->firsts[3 * m->elements[e][i / 3] + i % 3];
            *own = first < *own ? first : *own;
        }
    }
    for (size_t row = 1; row < k->size; row++)
        k->ends[row] = k->ends[row - 1] + 1 + row - k->firsts[row];
}

static bool assemble(skyline *k, const model *m) {
    find_profile(k, m);
    k->entries = calloc(k->ends[k->size - 1] + 1, sizeof *k->entries);
    for (size_t e = 0; k->entries && e < m->element_count; e++)
        add_element(k, m, m->elements[e]);
    for (size_t row = 0; k->entries && row < k->size; row++)
        if (m->is_fixed[row / 3])
            row_of(k, row)[row] = 1;
    return k->entries != NULL;
}

static double dot(const double *a, const double *b, size_t first, size_t end) {
    double sum = 0;
    for (size_t i = first; i < end; i++)
        sum += a[i] * b[i];
    return sum;
}

static bool factorize(const skyline *k) {
    for (size_t i = 0; i < k->size; i++) {
        double *row = row_of(k, i);
        for (size_t j = k->firsts[i]; j < i; j++) {
            const size_t first = k->firsts[i] > k->firsts[j] ? k->firsts[i] : k->firsts[j];
            row[j] = (row[j] - dot(row, row_of(k, j), first, j)) / row_of(k, j)[j];
        }
        const double pivot = row[i] - dot(row, row, k->firsts[i], i);
        if (!(pivot > 1e-10 * row[i]))
            return false;
        row[i] = sqrt(pivot);
    }
    return true;
}

static void substitute(const skyline *k, model *m, double *x) {
    for (size_t i = 0; i < k->size; i++) {
        const double force = m->is_fixed[i / 3] ? 0 : m->forces[i / 3][i % 3];
        x[i] = (force - dot(row_of(k, i), x, k->firsts[i], i)) / row_of(k, i)[i];
    }
    for (size_t i = k->size; i-- > 0;) {
        x[i] /= row_of(k, i)[i];
        for (size_t j = k->firsts[i]; j < i; j++)
            x[j] -= row_of(k, i)[j] * x[i];
        m->displacements[i / 3][i % 3] = (float)x[i];
    }
}

/* A sum of gradients of the displacement, and their number. */
typedef struct distortion {
    double sum[3][3], count;
} distortion;

static void add_distortion(distortion *d, const model *m, const uint64_t *nodes, const double *x,
                           const int place[3]) {
    double gradients[NODES][3];
    find_gradients(m, nodes, (double[]){place[0], place[1], place[2]}, gradients);
    for (int node = 0; node < NODES; node++)
        for (int i = 0; i < 9; i++)
            d->sum[i / 3][i % 3] += x[3 * nodes[node] + i / 3] * gradients[node][i % 3];
    d->count++;
}

static float von_mises(const model *m, const distortion *d) {
    const double mean = (d->sum[0][0] + d->sum[1][1] + d->sum[2][2]) / 3;
    double square = 0;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            square += pow((d->sum[i][j] + d->sum[j][i]) / 2 - (i == j) * mean, 2);
    return (float)(2 * shear_modulus(m) * sqrt(1.5 * square) / d->count);
}

/* A node takes the mean over its elements. */
static void find_stresses(model *m, const double *x, distortion *at_nodes) {
    for (size_t e = 0; e < m->element_count; e++) {
        distortion middle = {0};
        add_distortion(&middle, m, m->elements[e], x, (const int[3]){0});
        m->element_stresses[e] = von_mises(m, &middle);
        for (int i = 0; i < NODES; i++)
            add_distortion(&at_nodes[m->elements[e][i]], m, m->elements[e], x, hexahedron_nodes[i]);
    }
    for (size_t i = 0; i < m->node_count; i++)
        m->node_stresses[i] = von_mises(m, &at_nodes[i]);
}

bool model_solve(model *m) {
    const size_t size = 3 * m->node_count;
    skyline k = {size, calloc(size, sizeof(size_t)), calloc(size, sizeof(size_t))};
    double *x = calloc(size, sizeof *x);
    distortion *at_nodes = calloc(m->node_count, sizeof *at_nodes);
    m->displacements = calloc(m->node_count, sizeof *m->displacements);
    m->node_stresses = calloc(m->node_count, sizeof(float));
    m->element_stresses = calloc(m->element_count, sizeof(float));
    const bool is_solved = k.firsts && k.ends && x && at_nodes && m->displacements &&
                           m->node_stresses && m->element_stresses && assemble(&k, m) &&
                           factorize(&k);
    if (is_solved) {
        substitute(&k, m, x);
        find_stresses(m, x, at_nodes);
    }
    free(k.firsts);
    free(k.ends);
    free(k.entries);
    free(x);
    free(at_nodes);
    return is_solved;
}

void model_free(model *m) {
    void *blocks[] = {m->positions,     m->elements,      m->is_fixed,        m->forces,
                      m->displacements, m->node_stresses, m->element_stresses};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++)
        free(blocks[i]);
    *m = (model){0};
}
