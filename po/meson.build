# build-aux/update-translations lists the sources in POTFILES and refreshes the catalogues.
i18n.gettext('sokenban', preset: 'glib', args: ['--add-comments=Translators:', '--add-location=file', '--keyword=CORE_WORDS'])
