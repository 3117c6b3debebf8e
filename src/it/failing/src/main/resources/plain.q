SELECT * FROM models WHERE version = ${version};
