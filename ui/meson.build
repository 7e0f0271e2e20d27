# The icons are drawn at build time: loading an SVG library would cost every editor 8 MB.
rsvg_convert = find_program('rsvg-convert')

window_icon = custom_target(
  input: '../data/icons' / app_id + '.svg',
  output: app_id + '.png',
  command: [rsvg_convert, '--width=48', '--output=@OUTPUT@', '@INPUT@'],
  install: true,
  install_dir: get_option('datadir') / 'icons/hicolor/48x48/apps',
)

large_icon = custom_target(
  input: 'icons/skb-probe-symbolic.svg',
  output: 'skb-large-probe-symbolic.symbolic.png',
  command: [rsvg_convert, '--width=192', '--output=@OUTPUT@', '@INPUT@'],
)

icons = [window_icon, large_icon]
foreach name : [
  'brush',
  'dead',
  'down',
  'eraser',
  'export',
  'fill',
  'filled',
  'fit',
  'flip-x',
  'flip-y',
  'left',
  'line',
  'merge',
  'mirror-x',
  'mirror-y',
  'move',
  'panel-left',
  'panel-right',
  'picker',
  'pin',
  'probe',
  'rectangle',
  'right',
  'rotate',
  'select',
  'split',
  'stamp',
  'up',
  'weight',
]
  icons += custom_target(
    input: 'icons/skb-@0@-symbolic.svg'.format(name),
    output: '@BASENAME@.symbolic.png',
    command: [rsvg_convert, '--width=32', '--output=@OUTPUT@', '@INPUT@'],
  )
endforeach

editor_resources = gnome.compile_resources('resources', 'editor.gresource.xml', dependencies: icons)
