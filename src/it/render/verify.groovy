def script = new File(basedir, 'target/hiveprep/daily/clicks.q').text
assert script.contains('USE ads;')
assert script.contains("SELECT '1' FROM clicks WHERE dt = '2024-03-05';")
assert !new File(basedir, 'target/hiveprep/setup.q').exists()
