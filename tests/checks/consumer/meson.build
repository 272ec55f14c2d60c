project('consumer', 'c')

executable('consumer', 'consumer.c',
  dependencies: [dependency('lamina', allow_fallback: true), dependency('lamina-exchange')])
