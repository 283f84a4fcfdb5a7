// The headers that every program is compiled with.

import assertionHandler from './assertion-handler.h';
import prelude from './prelude.h';

/** Headers that other compilers provide. They are empty because the prelude replaces them. */
const EMPTY = 'stdafx.h StdAfx.h pch.h conio.h windows.h Windows.h tchar.h process.h'.split(' ');
const USING_STD = ['iostream.h', 'fstream.h', 'iomanip.h'];

export const HEADERS = {
  'prelude.h': prelude,
  __assertion_handler: assertionHandler,
  bits: { 'stdc++.h': '' },
  ...Object.fromEntries(EMPTY.map((name) => [name, ''])),
  ...Object.fromEntries(USING_STD.map((name) => [name, 'using namespace std;'])),
};
