def errors = new File(basedir, 'build.log').readLines().findAll { it.startsWith('[ERROR]') }
assert errors.any { it.contains("${new File(basedir, 'daily.q')}:[1,34]") && it.endsWith('[unresolved-variable]') }
assert errors.any { it.contains('daily.q:[2,8]') && it.endsWith('[unknown-column]') }
def filtered = errors.findAll { it.endsWith('[filtered-variable]') }.collect { (it =~ /\w+\.q:\[.*?]/)[0] }
assert filtered == ['copied.q:[1,9]', 'filtered.q:[1,38]', 'filtered.q:[3,9]']
assert !errors.any { it.contains('plain.q') }
assert new File(basedir, 'target/reports/hiveprep.xml').text.contains('source="hiveprep.unresolved-variable"')
