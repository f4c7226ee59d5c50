/* Yardstick: what starting and ending any C program costs. */
int main(void)
{
    return 0;
}
