SELECT * FROM clicks WHERE dt = '{DAY}';
