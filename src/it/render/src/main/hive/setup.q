USE ads;
