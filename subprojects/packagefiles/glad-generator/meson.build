# glad runs from its sources, and needs only Python's Jinja2.
project('glad-generator')
import('python').find_installation('python3', modules: 'jinja2')
meson.override_find_program('glad', find_program('run_glad.py'))
