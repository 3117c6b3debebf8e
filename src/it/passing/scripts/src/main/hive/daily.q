SELECT * FROM ${DB}.clicks WHERE dt = '${DAY}';
