core_sources += files('plan.c', 'refinement.c', 'survey.c')
