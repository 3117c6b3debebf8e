def errors = new File(basedir, 'build.log').readLines().findAll { it.startsWith('[ERROR]') }
assert errors.any { it.contains("${new File(basedir, 'daily.q')}:[1,34]") && it.endsWith('[unresolved-variable]') }
assert errors.any { it.contains('filtered.q:[1,38]') && it.endsWith('[filtered-variable]') }
assert !errors.any { it.contains('plain.q') }
assert new File(basedir, 'target/reports/hiveprep.xml').text.contains('source="hiveprep.unresolved-variable"')
