name: Seven Seas
author: João Paulo Fernandes Farias
source: UVa Online Judge, problem 10923
validator_flags: case_sensitive
