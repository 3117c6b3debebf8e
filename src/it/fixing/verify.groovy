assert new File(basedir, 'daily.q').text.contains('\'${DAY}\'')
