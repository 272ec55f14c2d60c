project('dejavu')
font = files('ttf/DejaVuSans.ttf')
