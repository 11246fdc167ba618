"""The aspect paper (notebooks 01 to 03): its corpora, RAM, AOA, MGAN, TNet and BERT-DK."""
