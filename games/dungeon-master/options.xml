<game>
  <option id="rows" label="Rows" flags="-mr --maxrow" min="1" max="100000" default="10"/>
  <option id="columns" label="Columns" flags="-mc --maxcolumns" min="1" max="100000" default="10"/>
  <option id="extra" label="Extra passages" flags="-dic --degIntConn --interconnectivity" min="0" max="4000001" default="1"/>
  <option id="wrap" label="Wrap at the edges" flags="-w --iswrappeds" type="boolean"/>
  <option id="treasure" label="Percent with treasure and arrows" flags="-pt --perTreasure" min="0" max="100" default="10"/>
  <option id="monsters" label="Otyughs" flags="-nm --numberMonsters" min="1" max="3999999" default="3"/>
</game>
