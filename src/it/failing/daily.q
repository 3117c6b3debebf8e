SELECT * FROM clicks WHERE dt = '${DAYS}';
