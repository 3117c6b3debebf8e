def log = new File(basedir, 'build.log').text
assert log.count('Checked 1 script: no errors.') == 1
assert log.count('Checked 0 scripts: no errors.') == 2
assert log.contains('hiveprep:render')
assert !log.contains('[WARNING]')
